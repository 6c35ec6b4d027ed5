// Multi-source BFS (Then and others, "The More the Merrier", 2014), in its pulling form: a word
// ORs together its neighbours' bits. A word is looked at only from when the first source is due
// until the last has come.

#include "graph/many_sources.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#if defined(__x86_64__) && defined(__GNUC__)
#define WORDLADDER_AVX2_TARGET [[gnu::target("avx2,popcnt")]]
#endif

namespace wordladder::detail {
namespace {

// The compiler lowers this to what the target has: one AVX2 register, two of SSE2 or NEON, or
// four integers.
using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint64_t;

[[gnu::always_inline]] inline Lanes& lanes(ManySources::Bits& bits) {
  return reinterpret_cast<Lanes&>(bits);
}

}  // namespace

Kernel best_kernel() {
#ifdef WORDLADDER_AVX2_TARGET
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")) return Kernel::avx2;
#endif
  return Kernel::portable;
}

void ManySources::start(const Adjacency& links, std::span<const Node> sources) {
  links_ = &links;
  level_ = 0;
  everyone_ = {};
  reached_.assign(links.size(), Bits{});
  if (updates_.size() < links.size()) updates_.resize(links.size());
  for (std::size_t source = 0; source < sources.size(); ++source) {
    const std::uint64_t bit = std::uint64_t{1} << (source % 64);
    reached_[sources[source]].parts[source / 64] = bit;
    everyone_.parts[source / 64] |= bit;
  }
  for (std::vector<Node>& nodes : active_) nodes.clear();
  nearest_.flood(links, {sources});
  activate(sources);
}

void ManySources::activate(std::span<const Node> nodes) {
  for (const Node node : nodes) {
    active_[std::min(links_->edges(node).size(), active_.size() - 1)].push_back(node);
  }
}

void ManySources::gather_hubs() {
  hub_bits_.reset(links_->hub_count());
  for (const std::vector<Node>& nodes : active_) {
    for (const Node node : nodes) {
      for (const Hub hub : links_->hubs(node)) {
        if (!hub_bits_.insert(hub, {})) continue;
        for (const Node member : links_->members(hub))
          lanes(hub_bits_.at(hub)) |= lanes(reached_[member]);
      }
    }
  }
}

[[gnu::always_inline]] inline std::uint64_t ManySources::step_inline() {
  Bits* const reached = reached_.data();
  const std::uint32_t* const starts = links_->edge_lists().starts.data();
  const Node* const edges = links_->edge_lists().items.data();
  const bool has_hubs = links_->hub_count() > 0;

  // Updates are held back until all are known, or a source would go two steps in one.
  Bits* update = updates_.data();
  for (const std::vector<Node>& nodes : active_) {
    for (const Node node : nodes) {
      Lanes bits{};
      const Node* const end = edges + starts[node + 1];
      for (const Node* next = edges + starts[node]; next != end; ++next)
        bits |= lanes(reached[*next]);
      if (has_hubs) {
        for (const Hub hub : links_->hubs(node)) bits |= lanes(hub_bits_.at(hub));
      }
      lanes(*update++) = bits & ~lanes(reached[node]);
    }
  }

  std::uint64_t pairs = 0;
  Lanes advanced{};
  const Lanes everyone = lanes(everyone_);
  update = updates_.data();
  for (std::vector<Node>& nodes : active_) {
    Node* kept = nodes.data();
    for (const Node node : nodes) {
      for (const std::uint64_t part : update->parts)
        pairs += static_cast<unsigned>(std::popcount(part));
      advanced |= lanes(*update);
      const Lanes missing = everyone ^ (lanes(reached[node]) |= lanes(*update++));
      *kept = node;
      kept += (missing[0] | missing[1] | missing[2] | missing[3]) != 0 ? 1 : 0;
    }
    nodes.resize(static_cast<std::size_t>(kept - nodes.data()));
  }
  lanes(advanced_) = advanced;
  return pairs;
}

std::uint64_t ManySources::step_portably() { return step_inline(); }

#ifdef WORDLADDER_AVX2_TARGET
WORDLADDER_AVX2_TARGET
#endif
std::uint64_t ManySources::step_with_avx2() { return step_inline(); }

std::uint64_t ManySources::step() {
  const Wave& wave = nearest_.wave(Side::forward);
  if (++level_ <= wave.last_level()) activate(wave.level(level_));
  if (links_->hub_count() > 0) gather_hubs();
  return kernel_ == Kernel::avx2 ? step_with_avx2() : step_portably();
}

std::vector<std::vector<Node>> group_sources(const Adjacency& links, std::span<const Node> sources,
                                             Job& job) {
  std::vector<bool> waiting(links.size());
  for (const Node source : sources) waiting[source] = true;

  std::vector<std::vector<Node>> groups;
  StampedMap<bool> seen;
  std::vector<Node> queue;
  for (const Node centre : sources) {
    if (!waiting[centre]) continue;
    std::vector<Node>& group = groups.emplace_back();
    const auto reach = [&](Node node) {
      if (group.size() == ManySources::width || !seen.insert(node, true)) return;
      queue.push_back(node);
      if (waiting[node]) group.push_back(node);
      waiting[node] = false;
    };
    seen.reset(std::size_t{links.size()} + links.hub_count());
    queue.clear();
    reach(centre);
    for (std::size_t next = 0; next < queue.size() && group.size() < ManySources::width; ++next) {
      links.for_each_neighbor(
          queue[next], [&](Hub hub) { return seen.insert(std::size_t{links.size()} + hub, true); },
          reach);
    }
    job.advance();
  }
  return groups;
}

}  // namespace wordladder::detail
