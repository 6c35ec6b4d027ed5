#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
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
  // The second words of all the ladders, by the best ladder through each. An offensive one is
  // here only if all are.
  [[nodiscard]] std::vector<std::string> ranked_first_steps() const;

  // Gives the goal `at_goal`, and every other word finish(id, merge of its successors' values).
  // merge(total, value) updates total, which starts as `nothing`.
  template <class Value, class Merge, class Finish>
  [[nodiscard]] std::vector<Value> fold_from_goal(const Value& at_goal, const Value& nothing,
                                                  const Merge& merge, const Finish& finish) const {
    std::vector<Value> values(size(), nothing);
    std::vector<std::optional<Value>> run_values(runs_.size());
    const auto run_value = [&](std::size_t run) -> const Value& {
      std::optional<Value>& total = run_values[run];
      if (total) return *total;
      Value& merged = total.emplace(nothing);
      for (const Id member : runs_[run]) merge(merged, values[member]);
      return merged;
    };
    values[goal()] = at_goal;
    for (Id id = goal(); id-- > 0;) {
      for (const Id next : next_[id]) {
        merge(values[id], next < size() ? values[next] : run_value(next - size()));
      }
      finish(id, values[id]);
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
