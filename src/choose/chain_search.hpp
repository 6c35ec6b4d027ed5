#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "choose/brief.hpp"
#include "english/flavour.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

struct Chain {
  std::vector<Node> nodes;
  int cost = 0;  // Lower for easier words and more varied steps.
};

// Finds chains in one graph: ladders of a chosen length in words fit for a puzzle, in which no step
// undoes the one before, and half the words have a spelling of the brief's focus.
class ChainSearch {
 public:
  struct Plan {
    std::vector<Node> opening;  // The first word or words, which may be any.
    std::size_t steps = 0;
    std::function<bool(Node)> may_end;
    std::span<const std::uint32_t> distances{};  // If given, what distances_to() gave for the ends.
    std::uint64_t patience = 0;                  // In links read.
    Node goal = no_node;  // The only end, if there is one, which can then be no rung.
  };

  static constexpr std::uint32_t far = UINT32_MAX;

  // `brief` and `random` must outlive it. `own` is a setter's row, whose clues count.
  ChainSearch(const Brief& brief, Dictionary dictionary, std::size_t length, Random& random,
              Puzzle own = {});

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] Node node_of(const std::string& word) const;
  [[nodiscard]] Ladder ladder_of(const Chain& chain) const;
  [[nodiscard]] bool can_be_rung(Node node) { return facts(node).is_rung; }
  [[nodiscard]] Flavour flavour(Node node) { return facts(node).flavour; }
  [[nodiscard]] bool is_in_focus(Node node) { return facts(node).is_in_focus; }
  [[nodiscard]] int cost(Node node) { return facts(node).cost; }
  // The links read so far, which bound the time in a way that is the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  // Whether a search has run out of patience, so that a chain may exist though none was found.
  [[nodiscard]] bool has_given_up() const { return has_given_up_; }

  // For each word, the fewest steps through rungs to one of `ends`, or `far`.
  std::vector<std::uint32_t> distances_to(std::span<const Node> ends);
  // The best of a few.
  std::optional<Chain> find(const Plan& plan);
  // With the fewest steps in a range.
  std::optional<Chain> between(Node from, Node to, std::size_t least_steps, std::size_t most_steps);

  [[nodiscard]] static bool is_easy(const Chain& chain);
  void add_cost(Node node, int more) { facts(node).cost += more; }
  // So that a pack does not keep coming back to the same words.
  void note_use(const Chain& chain);

 private:
  struct Facts {
    int cost = 0;
    Flavour flavour = Flavour::unknown;
    bool is_known = false;
    bool is_rung = false;
    bool is_in_focus = false;
    bool is_on_path = false;
  };
  struct Step {
    int cost;
    Node node;
    std::size_t place;  // Of the letter that it changes, or `no_place` if it is no substitution.

    friend auto operator<=>(const Step&, const Step&) = default;
  };
  static constexpr std::size_t no_place = SIZE_MAX;

  Facts& facts(Node node);
  [[nodiscard]] std::size_t length_of(Node node) const;
  [[nodiscard]] std::size_t place_of_change(Node a, Node b) const;
  [[nodiscard]] bool undoes_last_step(Node next, std::size_t place) const;
  [[nodiscard]] int cost_of_step(const Plan& plan, Node next, std::size_t place);
  std::vector<Step> next_steps(const Plan& plan);
  void push(Step step);
  void pop();
  bool extend(const Plan& plan, std::uint64_t deadline);

  const Brief& brief_;
  Dictionary given_;  // Kept alive, as a caller may know this search by its graph.
  Dictionary dictionary_;
  const DictionaryState& state_;
  const Graph& graph_;
  Random& random_;
  Puzzle own_;
  std::vector<std::u32string> focus_;
  std::vector<Facts> facts_;
  std::vector<Step> path_;
  std::size_t in_focus_ = 0;  // Of the path's words.
  // For each word, the latest turn at which it was one step from the word before last.
  std::vector<std::uint64_t> shortcuts_;
  std::uint64_t turn_ = 0;
  std::uint64_t work_ = 0;
  bool has_given_up_ = false;
};

}  // namespace wordladder::detail
