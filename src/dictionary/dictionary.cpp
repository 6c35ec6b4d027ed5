#include <algorithm>
#include <utility>

#include "dictionary/dictionary_state.hpp"

namespace wordladder {

using namespace detail;

namespace {

std::optional<Grade> grade_of(const DictionaryState& state, std::string_view text) {
  const Word word(text);
  const WordSet& words = state.words(word.size());
  const Node node = words.find(word);
  return node == no_node ? std::nullopt : std::optional(state.grades().of(words, node));
}

}  // namespace

Dictionary::Dictionary(std::shared_ptr<const DictionaryState> state) : state_(std::move(state)) {}

Dictionary::Dictionary(WordList words, DictionaryOptions options)
    : state_(std::make_shared<DictionaryState>(std::make_shared<Lexicon>(std::move(words)),
                                               std::move(options))) {}

Dictionary Dictionary::english(DictionaryOptions options) {
  return Dictionary(
      std::make_shared<DictionaryState>(std::make_shared<Lexicon>(), std::move(options)));
}

Dictionary Dictionary::with(DictionaryOptions options) const {
  return Dictionary(std::make_shared<DictionaryState>(state_->lexicon(), std::move(options)));
}

const DictionaryOptions& Dictionary::options() const noexcept { return state_->options(); }

void Dictionary::prepare(std::string_view word, const ProgressCallback& progress) const {
  const Scope scope = state_->scope_of(Word(word).size());
  if (state_->has_graph(scope)) return;
  Job job(options().threads, progress);
  (void)state_->graphs(scope == every_length ? std::nullopt : std::optional(scope), job);
}

bool Dictionary::contains(std::string_view word) const {
  const Word parsed(word);
  return state_->words(parsed.size()).find(parsed) != no_node;
}

bool Dictionary::is_common(std::string_view word) const {
  const std::optional<Grade> grade = grade_of(*state_, word);
  return grade && grade->common;
}

std::optional<unsigned> Dictionary::rarity(std::string_view word) const {
  const std::optional<Grade> grade = grade_of(*state_, word);
  return grade ? std::optional<unsigned>(grade->rarity) : std::nullopt;
}

std::size_t Dictionary::size() const { return state_->words(every_length).accepted(); }

std::vector<std::string> Dictionary::words(std::optional<std::size_t> length) const {
  if (length) require_word_length(*length);
  const WordSet& set = state_->words(length.value_or(every_length));
  std::vector<Node> nodes;
  for (Node node = 0; node < set.size(); ++node) {
    if (!set.is_avoided(node)) nodes.push_back(node);
  }
  return set.sorted_spellings(nodes);
}

std::vector<std::string> Dictionary::neighbors(std::string_view word) const {
  const Word parsed(word);
  const WordSet near = state_->moves().changes_length() ? state_->words_around(parsed.size())
                                                        : state_->words(parsed.size());
  std::vector<Node> nodes;
  state_->moves().find_neighbors(near, parsed, nodes);
  return near.sorted_spellings(nodes);
}

std::vector<std::string> Dictionary::close_spellings(std::string_view word) const {
  constexpr std::size_t most = 5;
  const Word parsed(word);
  const WordSet near = state_->words_around(parsed.size());
  std::vector<Node> nodes;
  MoveSet({.insert_delete = true, .swap = true}).find_neighbors(near, parsed, nodes);
  near.sort(nodes);

  std::vector<std::pair<std::uint64_t, std::string>> ranked;
  for (const Node node : nodes) {
    const Word other(near.spelling(node));
    const bool swapped = swap_rule.is_step(parsed, other);  // The commonest slip in typing.
    ranked.emplace_back(2 * state_->grades().of(near, node).penalty() + (swapped ? 0 : 1),
                        other.spelling());
  }
  std::ranges::stable_sort(ranked, {}, &decltype(ranked)::value_type::first);
  std::vector<std::string> best;
  for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i) best.push_back(ranked[i].second);
  return best;
}

}  // namespace wordladder
