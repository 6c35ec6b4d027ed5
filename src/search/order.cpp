// Depth-first search for every path through all the given words, and one more word for each blank.
// That is NP-hard, hence the budget. A given word with only one way left in must be the last, so
// two such words end a branch at once. So does one that is too many blanks away.

#include <algorithm>
#include <deque>
#include <set>
#include <wordladder/error.hpp>
#include <wordladder/fill.hpp>

#include "search/blanks.hpp"
#include "search/trials.hpp"

namespace wordladder {

using namespace detail;

namespace {

constexpr std::size_t most_blanks = 64;
constexpr std::size_t most_landmarks = 16;

class Orderer {
 public:
  // `graph` is the dictionary's. Its other words may each fill a blank.
  Orderer(Dictionary words, const Graph& graph, const std::vector<Node>& given,
          std::vector<Word> blanks, std::uint64_t budget)
      : words_(std::move(words)),
        graph_(&graph),
        trials_(budget, blanks.empty() ? "give fewer words" : "give more letters"),
        size_(given.size() + blanks.size()),
        blanks_(std::move(blanks), graph.words()),
        ranks_(graph.size()),
        ways_in_(graph.size()),
        is_given_(graph.size()),
        used_(graph.size()) {
    for (const Node node : given) is_given_[node] = true;
    std::vector<Node> all;
    for (Node node = 0; node < graph.size(); ++node) {
      all.push_back(node);
      ways_in_[node] = graph.links().degree(node);
      dead_ends_ += is_dead_end(node);
    }
    graph.words().sort(all);
    for (Node rank = 0; rank < all.size(); ++rank) ranks_[all[rank]] = rank;
    untried_.emplace_back(all.rbegin(), all.rend());
    for (const Node node : given) {
      if (blanks_.open() > 0 && landmarks_.size() < most_landmarks)
        landmarks_.push_back({node, blanks_on_the_way_to(node)});
    }
  }

  bool operator()(Ladder& ladder, const ProgressCallback& progress) {
    Job job(1, progress);
    trials_.resume(job);
    while (!untried_.empty()) {
      if (path_.size() == untried_.size()) step_back();
      if (untried_.back().empty()) {
        untried_.pop_back();
        continue;
      }
      trials_.spend(job);
      const Node next = untried_.back().back();
      untried_.back().pop_back();
      if (!can_reach_the_rest(next) || (!is_given_[next] && !blanks_.fill(next))) continue;
      step_to(next);
      if (path_.size() == size_ && ranks_[path_.front()] <= ranks_[path_.back()]) {
        ladder.clear();
        for (const Node node : path_) ladder.push_back(graph_->words().spelling(node));
        return true;
      }
      if (dead_ends_ < 2 && path_.size() < size_) open_rung();
    }
    return false;
  }

 private:
  // A given word, and from each word the fewest blanks on a way to it, that word included.
  struct Landmark {
    Node node;
    std::vector<std::uint8_t> blanks;
  };

  // Breadth-first search in which a given word costs nothing.
  [[nodiscard]] std::vector<std::uint8_t> blanks_on_the_way_to(Node goal) const {
    std::vector<std::uint8_t> blanks(graph_->size(), most_blanks + 1);
    std::vector<bool> entered(graph_->links().hub_count());
    blanks[goal] = 0;
    for (std::deque<Node> queue{goal}; !queue.empty();) {
      const Node node = queue.front();
      queue.pop_front();
      const auto enter = [&](Hub hub) { return !entered[hub] && (entered[hub] = true); };
      graph_->links().for_each_neighbor(node, enter, [&](Node next) {
        const auto cost = static_cast<std::uint8_t>(blanks[node] + (is_given_[next] ? 0 : 1));
        if (cost >= blanks[next]) return;
        blanks[next] = cost;
        is_given_[next] ? queue.push_front(next) : queue.push_back(next);
      });
    }
    return blanks;
  }

  [[nodiscard]] bool can_reach_the_rest(Node node) const {
    return std::ranges::all_of(landmarks_, [&](const Landmark& each) {
      return used_[each.node] || each.blanks[node] <= blanks_.open();
    });
  }

  [[nodiscard]] std::size_t is_dead_end(Node node) const {
    return is_given_[node] && ways_in_[node] < 2 ? 1 : 0;
  }

  void count_ways_beside(Node node, bool is_open) {
    for_each_unused_beside(node, [&](Node next) {
      dead_ends_ -= is_dead_end(next);
      ways_in_[next] = is_open ? ways_in_[next] + 1 : ways_in_[next] - 1;
      dead_ends_ += is_dead_end(next);
    });
  }

  template <class Visit>
  void for_each_unused_beside(Node node, const Visit& visit) {
    graph_->links().for_each_neighbor(node, [&](Node next) {
      if (!used_[next]) visit(next);
    });
  }

  void step_to(Node node) {
    used_[node] = true;
    dead_ends_ -= is_dead_end(node);
    if (!path_.empty()) count_ways_beside(path_.back(), false);
    path_.push_back(node);
  }

  void step_back() {
    const Node node = path_.back();
    path_.pop_back();
    if (!path_.empty()) count_ways_beside(path_.back(), true);
    dead_ends_ += is_dead_end(node);
    used_[node] = false;
    if (!is_given_[node]) blanks_.clear(node);
  }

  void open_rung() {
    std::vector<Node>& choices = untried_.emplace_back();
    for_each_unused_beside(path_.back(), [&](Node next) { choices.push_back(next); });
    std::ranges::sort(choices, std::greater(), [&](Node node) { return ranks_[node]; });
  }

  Dictionary words_;  // Keeps the graph alive.
  const Graph* graph_;
  Trials trials_;
  std::size_t size_;
  Blanks blanks_;
  std::vector<Landmark> landmarks_;
  std::vector<Node> ranks_;  // In code point order.
  // Of an unused word: its neighbours that are unused or last on path_.
  std::vector<std::uint64_t> ways_in_;
  std::size_t dead_ends_ = 0;  // The unused given words with fewer than two.
  std::vector<bool> is_given_;
  std::vector<bool> used_;
  std::vector<Node> path_;
  std::vector<std::vector<Node>> untried_;  // For each rung; taken from the back.
};

WordList with_words_that_fit(const std::vector<std::string>& given, const std::vector<Word>& blanks,
                             const DictionaryState& dictionary) {
  WordList list;
  const Sounds* const sounds = dictionary.lexicon()->sounds();
  const auto add = [&](const std::string& word) {
    list.add(word);
    if (sounds != nullptr && sounds->are_own() && has_sound(dictionary.parse(word).folded()))
      list.add_sounds(word, join(dictionary.parse(word).tiles(), " "));
  };
  std::ranges::for_each(given, add);
  std::set<std::size_t> lengths;
  for (const Word& blank : blanks) lengths.insert(blank.size());
  for (const std::size_t length : lengths) {
    const WordSet& words = dictionary.words(length);
    for (Node node = 0; node < words.size(); ++node) {
      const auto fits = [&](const Word& blank) { return fits_pattern(blank, words, node); };
      if (std::ranges::any_of(blanks, fits)) add(words.spelling(node));
    }
  }
  return list;
}

bool any_fits(const Word& blank, const Graph& graph) {
  for (Node node = 0; node < graph.size(); ++node) {
    if (fits_pattern(blank, graph.words(), node)) return true;
  }
  return false;
}

}  // namespace

LadderRange order(const Dictionary& dictionary, const std::vector<std::string>& words,
                  const FillOptions& options) {
  if (words.empty()) throw Error(ErrorCode::bad_argument, "there are no words to order");
  const DictionaryState& rules = state_of(dictionary);
  std::set<std::u32string> distinct;
  std::vector<std::string> given;
  std::vector<Word> blanks;
  for (const std::string& text : words) {
    if (Word word = rules.parse(text); has_wildcard(word)) {
      blanks.push_back(std::move(word));
    } else if (distinct.insert(word.folded()).second) {
      given.push_back(text);
    } else {
      throw Error(ErrorCode::bad_argument,
                  formatted("{} is given twice, and no ladder repeats a word", quote(text)));
    }
  }
  if (blanks.size() > most_blanks)
    throw Error(ErrorCode::limit, formatted("the limit is {} patterns", most_blanks));

  const Dictionary own(
      with_words_that_fit(given, blanks, rules),
      {.moves = rules.options().moves, .threads = 1, .letters = rules.options().letters});
  const Graph& graph =
      state_of(own).graph(rules.scope_of(rules.parse(words[0]).size()), options.progress);
  std::vector<Node> nodes;
  for (const std::string& word : given) {
    const Node node = nodes.emplace_back(graph.words().find(rules.parse(word)));
    if (node == no_node || graph.component(node) != graph.component(nodes[0])) return {};
  }
  for (Word& blank : blanks) blank = state_of(own).parse(blank.spelling());
  if (!std::ranges::all_of(blanks, [&](const Word& blank) { return any_fits(blank, graph); }))
    return {};
  return Access::make<LadderRange>(Orderer(own, graph, nodes, std::move(blanks), options.budget));
}

}  // namespace wordladder
