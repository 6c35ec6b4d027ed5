#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "search/route.hpp"

namespace wordladder::detail {

// The words that lie on some shortest ladder, in layers, with the steps from each layer to the
// next. Every path through it is a shortest ladder, so it has no dead ends. Choosing, counting,
// listing and sampling all read this; none of them stores paths.
class LadderGraph {
 public:
  // Words are numbered layer by layer, and in code point order within a layer.
  using Id = std::uint32_t;
  static constexpr Id start = 0;

  // `search` has just found `steps` for `route`. It is not read for fewer than two steps.
  LadderGraph(const Route& route, const LevelSearch& search, std::size_t steps,
              const Grades& grades, StampedMap<std::uint32_t>& scratch);

  [[nodiscard]] Id size() const { return static_cast<Id>(words_.size()); }
  [[nodiscard]] Id goal() const { return size() - 1; }
  [[nodiscard]] std::size_t layer_count() const { return layer_starts_.size() - 1; }
  [[nodiscard]] std::span<const std::string> layer(std::size_t index) const {
    return {words_.data() + layer_starts_[index], words_.data() + layer_starts_[index + 1]};
  }
  [[nodiscard]] const std::string& word(Id id) const { return words_[id]; }
  [[nodiscard]] Grade grade(Id id) const { return grades_[id]; }

  // Replaces `found` with the words that can follow `id`, ascending.
  void successors(Id id, std::vector<Id>& found) const;

  // The ladder that the tie-break picks.
  [[nodiscard]] Ladder best() const;
  // The second words of all the ladders, by the best ladder through each.
  [[nodiscard]] std::vector<std::string> ranked_first_steps() const;

  enum class Keep : std::uint8_t { all, start };

  // Gives the goal `at_goal`, and every other word finish(id, merge of its successors' values).
  // merge(total, value) updates total, which starts as `nothing`.
  // With Keep::start, each layer's values are reset to `nothing` once they have been used.
  template <class Value, class Merge, class Finish>
  [[nodiscard]] std::vector<Value> fold_from_goal(const Value& at_goal, const Value& nothing,
                                                  const Merge& merge, const Finish& finish,
                                                  Keep keep = Keep::all) const {
    std::vector<Value> values(size(), nothing);
    std::map<std::size_t, Value> run_values;  // A run is used by one layer.
    const auto run_value = [&](std::size_t run) -> const Value& {
      const auto [total, is_new] = run_values.try_emplace(run, nothing);
      if (is_new) {
        for (const Id member : runs_[run]) merge(total->second, values[member]);
      }
      return total->second;
    };
    values[goal()] = at_goal;
    for (std::size_t layer = layer_count() - 1; layer-- > 0; run_values.clear()) {
      for (Id id = layer_starts_[layer]; id < layer_starts_[layer + 1]; ++id) {
        for (const Id next : next_[id]) {
          merge(values[id], next < size() ? values[next] : run_value(next - size()));
        }
        finish(id, values[id]);
      }
      for (Id id = layer_starts_[layer + 1]; keep == Keep::start && id < layer_starts_[layer + 2];
           ++id) {
        // Assigning alone would leave a large number its memory.
        (void)std::exchange(values[id], nothing);
      }
    }
    return values;
  }

 private:
  void link(const Adjacency& links, std::span<const Node> nodes, StampedMap<std::uint32_t>& ids);
  void link_layer(std::size_t layer, const Adjacency& links, std::span<const Node> nodes,
                  StampedMap<std::uint32_t>& ids);
  [[nodiscard]] std::vector<std::uint64_t> penalties_to_goal() const;

  std::vector<std::string> words_;
  std::vector<Grade> grades_;
  std::vector<Id> layer_starts_;
  // An entry from size() up names a run: the part of a hub in the next layer, stored once.
  Lists next_;
  std::vector<std::vector<Id>> runs_;
};

}  // namespace wordladder::detail
