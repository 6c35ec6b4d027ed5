#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/level_search.hpp"

namespace wordladder::detail {

enum class Kernel : std::uint8_t { portable, avx2 };

// The fastest kernel that this processor can run.
Kernel best_kernel();

// Breadth-first search from up to 256 words at once, one bit for each, over one component.
class ManySources {
 public:
  static constexpr std::size_t width = 256;

  struct alignas(32) Bits {
    std::array<std::uint64_t, width / 64> parts;

    [[nodiscard]] bool has(std::size_t source) const {
      return (parts[source / 64] >> (source % 64) & 1U) != 0;
    }
  };

  explicit ManySources(Kernel kernel = best_kernel()) : kernel_(kernel) {}

  // `links` must be connected, and `sources` distinct.
  void start(const Adjacency& links, std::span<const Node> sources);

  // Moves every search on by a level. Returns how many (source, word) pairs that joins.
  std::uint64_t step();

  // The sources, by their index, that have reached `node`.
  [[nodiscard]] const Bits& reached(Node node) const { return reached_[node]; }
  // The sources that reached a new word in the last step.
  [[nodiscard]] const Bits& advanced() const { return advanced_; }

 private:
  std::uint64_t step_portably();
  std::uint64_t step_with_avx2();
  std::uint64_t step_inline();
  void activate(std::span<const Node> nodes);
  void gather_hubs();

  Bits everyone_{};
  Bits advanced_{};
  Kernel kernel_;
  const Adjacency* links_ = nullptr;
  LevelSearch nearest_;  // Tells when the first source reaches each word.
  std::size_t level_ = 0;
  std::vector<Bits> reached_;
  std::vector<Bits> updates_;
  StampedMap<Bits> hub_bits_;
  // The words that some sources have reached, or are about to, and others have not. Kept by
  // number of edges, so that the loop over a word's edges is predicted.
  std::array<std::vector<Node>, 25> active_;
};

// Splits `sources` into groups of ManySources::width that lie close together, as such a group
// passes over each word in few levels. Each is in order of distance from its first.
std::vector<std::vector<Node>> group_sources(const Adjacency& links, std::span<const Node> sources,
                                             Job& job);

}  // namespace wordladder::detail
