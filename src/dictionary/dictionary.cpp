#include <algorithm>
#include <utility>

#include "dictionary/tact.hpp"
#include "english/glossary.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

// The word itself, or its neighbours if it is not listed.
std::vector<Node> ways_in(const DictionaryState& state, const WordSet& words, const Word& word) {
  std::vector<Node> nodes{words.find(word)};
  if (nodes[0] == no_node) state.moves().find_neighbors(words, word, nodes);
  return nodes;
}

void imply_sounds(DictionaryOptions& options) {
  if (options.taught.empty() || is_by_sound(options.letters)) return;
  if (!options.letters.empty()) {
    throw Error(ErrorCode::bad_argument,
                formatted("{} goes by sounds, so it cannot be used with other {}", option("taught"),
                          option("letters")));
  }
  options.letters = "sounds";
}

}  // namespace

Only parse_only(std::string_view name) {
  const std::array<std::string_view, 2> names = {"common", "clean"};
  return index_of_name("kind of word", name, names) == 0 ? Only::common : Only::clean;
}

std::string_view name(Only only) noexcept {
  return std::array{"any", "clean", "common"}[static_cast<std::size_t>(only)];
}

Dictionary::Dictionary(std::shared_ptr<const DictionaryState> state) : state_(std::move(state)) {}

Dictionary::Dictionary(WordList words, DictionaryOptions options) {
  imply_sounds(options);
  auto lexicon = std::make_shared<Lexicon>(std::move(words), options);
  state_ = std::make_shared<DictionaryState>(std::move(lexicon), std::move(options));
}

Dictionary Dictionary::english(DictionaryOptions options) {
  WordList list;
  list.add_builtin("builtin:english");
  return Dictionary(std::move(list), std::move(options));
}

Dictionary Dictionary::with(DictionaryOptions options) const {
  imply_sounds(options);
  if (!state_->lexicon()->suits(options)) return Dictionary(list(), std::move(options));
  return Dictionary(std::make_shared<DictionaryState>(state_->lexicon(), std::move(options)));
}

const WordList& Dictionary::list() const noexcept { return state_->lexicon()->list(); }

const DictionaryOptions& Dictionary::options() const noexcept { return state_->options(); }

std::vector<std::string> Dictionary::notes(const OptionSpeller& speller) const {
  std::vector<std::string> notes{state_->grades().note_on_tie(),
                                 state_->lexicon()->note_on_sounds()};
  std::erase(notes, "");
  for (std::string& note : notes) note = spell(note, speller).text;
  return notes;
}

void Dictionary::prepare(std::string_view word, const ProgressCallback& progress) const {
  const Word parsed = state_->parse(word);
  const Scope scope = state_->scope_of(parsed.size());
  const Graph& graph = state_->graph(scope, progress);
  if (options().index) state_->index(scope, ways_in(*state_, graph.words(), parsed), progress);
}

bool Dictionary::is_indexed(std::string_view word) const {
  const Word parsed = state_->parse(word);
  const Scope scope = state_->scope_of(parsed.size());
  const DistanceIndex* const index = state_->index_if_built(scope);
  return index != nullptr && std::ranges::all_of(ways_in(*state_, state_->words(scope), parsed),
                                                 [&](Node node) { return index->covers(node); });
}

IndexUsage Dictionary::index_usage() const noexcept { return state_->index_budget().usage(); }

Plain describe(const IndexUsage& usage) {
  return Plain().set("bytes", usage.bytes).set("refused", usage.refused);
}

bool Dictionary::contains(std::string_view word) const {
  const Word parsed = state_->parse(word);
  return state_->words(parsed.size()).find(parsed) != no_node;
}

std::string Dictionary::spelling(std::string_view word) const {
  if (options().letters.empty()) return normalize(word);
  const Word parsed = state_->parse(word);
  const WordSet& set = state_->words(parsed.size());
  const Node node = set.number_of(parsed);
  return node == no_node ? parsed.spelling() : set.spelling(node, parsed.spelling());
}

std::vector<std::string> Dictionary::letters(std::string_view word) const {
  return state_->parse(word).tiles();
}

std::vector<std::size_t> Dictionary::changed_letters(std::string_view previous,
                                                     std::string_view word) const {
  return changed_positions(state_->parse(previous), state_->parse(word));
}

bool Dictionary::can_tell(Only kind) const noexcept {
  if (kind == Only::clean) return state_->grades().know_offensive_words();
  return kind == Only::any || state_->grades().know_common_words();
}

bool Dictionary::is_offensive(std::string_view word) const {
  const std::optional<Grade> grade = state_->grade_of(state_->parse(word));
  return grade && grade->offensive;
}

bool Dictionary::may_volunteer(std::string_view word) const {
  return !is_hurtful(flavour_of(*state_, spelling(word)));
}

bool Dictionary::is_common(std::string_view word) const {
  const std::optional<Grade> grade = state_->grade_of(state_->parse(word));
  return grade && grade->common;
}

std::optional<unsigned> Dictionary::rarity(std::string_view word) const {
  const std::optional<Grade> grade = state_->grade_of(state_->parse(word));
  return grade ? std::optional<unsigned>(grade->rarity) : std::nullopt;
}

std::optional<std::string> Dictionary::clue(std::string_view word) const {
  const std::string_view found = state_->is_english() ? english_clue(spelling(word)) : "";
  return found.empty() ? std::nullopt : std::optional(std::string(found));
}

std::size_t Dictionary::size() const { return state_->words(every_length).accepted(); }

std::vector<std::string> Dictionary::words(std::optional<std::size_t> length) const {
  if (length) require_word_length(*length);
  const WordSet& set = state_->words(length.value_or(every_length));
  std::vector<Node> nodes;
  for (Node node = 0; node < set.size(); ++node) {
    if (!set.is_left_out(node)) nodes.push_back(node);
  }
  return set.sorted_spellings(nodes);
}

std::vector<std::string> Dictionary::neighbors(std::string_view word) const {
  const Word parsed = state_->parse(word);
  const WordSet& near = state_->moves().changes_length() ? state_->words_around(parsed.size())
                                                         : state_->words(parsed.size());
  std::vector<Node> nodes;
  state_->moves().find_neighbors(near, parsed, nodes);
  return near.sorted_spellings(nodes);
}

}  // namespace wordladder
