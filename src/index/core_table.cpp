#include "index/core_table.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "graph/many_sources.hpp"

namespace wordladder::detail {
namespace {

// Each bit of a byte as a byte of its own, lowest first.
std::array<std::uint64_t, 256> spread_bytes() {
  std::array<std::uint64_t, 256> all{};
  for (unsigned byte = 0; byte < all.size(); ++byte) {
    std::array<std::uint8_t, 8> bits{};
    for (unsigned bit = 0; bit < bits.size(); ++bit) bits[bit] = byte >> bit & 1U;
    all[byte] = std::bit_cast<std::uint64_t>(bits);
  }
  return all;
}

// The steps from 256 sources to some targets, counted for all sources at once in bit planes. They
// count in Gray code, where a step flips one bit, so each level of the search touches one plane.
class StepCounter {
 public:
  using Steps = std::array<std::uint64_t, ManySources::width / 8>;  // A byte for each source.

  void count(const Adjacency& links, std::span<const Node> sources, std::span<const Node> targets,
             Job& job) {
    search_.start(links, sources);
    planes_in_use_ = 0;
    for (unsigned level = 1; level == 1 || search_.step() > 0; ++level) {
      if (std::has_single_bit(level)) planes_.at(planes_in_use_++).assign(targets.size(), {});
      ManySources::Bits* flips = planes_[static_cast<std::size_t>(std::countr_zero(level))].data();
      for (const Node target : targets) {
        const ManySources::Bits reached = search_.reached(target);
        for (std::size_t part = 0; part < reached.parts.size(); ++part) {
          flips->parts[part] ^= ~reached.parts[part];
        }
        ++flips;
      }
      job.advance();
    }
  }

  [[nodiscard]] Steps steps_to(std::size_t target) const {
    Steps steps{};
    for (std::size_t part = 0; part < steps.size() / 8; ++part) {
      std::uint64_t binary = 0;
      for (std::size_t plane = planes_in_use_; plane-- > 0;) {
        binary ^= planes_[plane][target].parts[part];
        for (std::size_t byte = 0; byte < 8; ++byte) {
          steps[8 * part + byte] |= spread_[binary >> (8 * byte) & 0xFFU] << plane;
        }
      }
    }
    return steps;
  }

 private:
  ManySources search_;
  std::array<Buffer<ManySources::Bits>, 8> planes_;  // Each by target.
  std::size_t planes_in_use_ = 0;
  std::array<std::uint64_t, 256> spread_ = spread_bytes();
};

}  // namespace

std::size_t CoreTable::entry_bytes(const Adjacency& links) {
  const Node any = 0;
  return 2 * LevelSearch().flood(links, {{&any, 1}}).last_level() < 255 ? 1 : 4;
}

CoreTable::CoreTable(const Adjacency& links, std::span<Node> core, Job& job) {
  job.begin("indexing distances", core.size());
  auto place = core.begin();
  for (const std::vector<Node>& group : group_sources(links, core, job)) {
    place = std::ranges::copy(group, place).out;
  }
  if (entry_bytes(links) == 1) {
    fill_narrow(links, core, job);
  } else {
    fill_wide(links, core, job);
  }
}

// A pass fills 256 columns.
void CoreTable::fill_narrow(const Adjacency& links, std::span<const Node> core, Job& job) {
  constexpr std::size_t width = ManySources::width;
  narrow_.resize(static_cast<std::size_t>(row_start(core.size())));
  std::vector<StepCounter> counters(job.threads());
  job.parallel_for((core.size() + width - 1) / width, [&](std::size_t pass, unsigned worker) {
    const std::size_t first = pass * width;
    const std::span<const Node> targets = core.subspan(first);
    const std::size_t sources = std::min(width, targets.size());
    counters[worker].count(links, targets.first(sources), targets, job);
    for (std::size_t target = 0; target < targets.size(); ++target) {
      std::memcpy(&narrow_[static_cast<std::size_t>(row_start(first + target)) + first],
                  counters[worker].steps_to(target).data(), std::min(width, target + 1));
    }
    job.advance(sources);
  });
}

// In a graph this deep, sources seldom arrive together, so each is searched alone.
void CoreTable::fill_wide(const Adjacency& links, std::span<const Node> core, Job& job) {
  wide_.resize(static_cast<std::size_t>(row_start(core.size())));
  Buffer<Node> columns(links.size(), no_node);
  for (Node column = 0; column < core.size(); ++column) columns[core[column]] = column;
  std::vector<LevelSearch> searches(job.threads());
  job.parallel_for(core.size(), [&](std::size_t row, unsigned worker) {
    const Wave& wave = searches[worker].flood(links, {core.subspan(row, 1)});
    std::uint32_t* const steps = &wide_[static_cast<std::size_t>(row_start(row))];
    for (std::uint32_t level = 0; level <= wave.last_level(); ++level) {
      for (const Node node : wave.level(level)) {
        if (columns[node] <= row) steps[columns[node]] = level;
      }
    }
    job.advance(1);
  });
}

}  // namespace wordladder::detail
