#include "dictionary/dictionary_state.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <wordladder/error.hpp>

#include "support/random.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {

DictionaryState::DictionaryState(std::shared_ptr<const Lexicon> lexicon, DictionaryOptions options,
                                 std::string spared)
    : lexicon_(std::move(lexicon)),
      options_(std::move(options)),
      moves_(options_.moves, lexicon_->sounds() != nullptr),
      spared_(std::move(spared)),
      grades_(*lexicon_, options_),
      index_budget_(options_.index_bytes) {
  for (const std::string& word : options_.avoid) avoided_.push_back(parse(word));
  if (moves_.rules().empty()) throw Error(ErrorCode::bad_argument, "no move is allowed");
}

// Lengths are built side by side, largest first. One that outweighs a thread's share of the whole
// would leave the other threads idle, so it gets them all to itself.
void DictionaryState::for_each_length(Job& job,
                                      const std::function<void(std::size_t length)>& build) const {
  const auto letters = [&](std::size_t length) {
    return std::uint64_t{lexicon_->entry_count(length)} * length;
  };
  std::vector<std::size_t> lengths = lexicon_->lengths();
  std::ranges::sort(lengths, std::greater{}, letters);
  std::uint64_t total = 0;
  for (const std::size_t length : lengths) total += letters(length);

  std::size_t done = 0;
  for (; done < lengths.size() && letters(lengths[done]) * job.threads() > total; ++done) {
    build(lengths[done]);
  }
  job.parallel_for(lengths.size() - done,
                   [&](std::size_t index, unsigned /*worker*/) { build(lengths[done + index]); });
}

WordSet DictionaryState::set_of(std::span<const std::size_t> lengths, Job& job) const {
  std::vector<const WordTable*> tables;
  tables.reserve(lengths.size());
  for (const std::size_t length : lengths) tables.push_back(&lexicon_->table(length, job));
  WordSet set(tables);
  for (const Word& word : avoided_) {
    if (const Node node = set.find(word); node != no_node) set.leave_out(node);
  }
  const Node spared = spared_.empty() ? no_node : set.number_of(parse(spared_));
  for (Node node = 0; options_.only != Only::any && node < set.size(); ++node) {
    if (node == spared) continue;
    const Grade grade = grades_.of(set, node);
    if (options_.only == Only::common ? !grade.common : grade.offensive) set.leave_out(node);
  }
  return set;
}

const WordSet& DictionaryState::words(Scope scope, Job& job) const {
  return words_[scope].get(
      [&] {
        std::vector<std::size_t> lengths{scope};
        if (scope == every_length) {
          lengths = lexicon_->lengths();
          for_each_length(job, [&](std::size_t length) { (void)lexicon_->table(length, job); });
        }
        return set_of(lengths, job);
      },
      &job);
}

const WordSet& DictionaryState::words(Scope scope, const ProgressCallback& progress) const {
  if (const WordSet* built = words_[scope].if_built()) return *built;
  Job job(options_.threads, progress);
  job.begin("sorting words", 0);
  return words(scope, job);
}

const Graph& DictionaryState::graph(Scope scope, Job& job) const {
  return graphs_[scope].get([&] { return Graph(words(scope, job), moves(), job); }, &job);
}

const Graph& DictionaryState::graph(Scope scope, const ProgressCallback& progress) const {
  if (const Graph* built = graphs_[scope].if_built()) return *built;
  assert(scope != every_length || moves_.changes_length());
  Job job(options_.threads, progress);
  return *graphs(scope == every_length ? std::nullopt : std::optional(scope), job).front();
}

const DistanceIndex* DictionaryState::index(Scope scope, std::span<const Node> nodes,
                                            const ProgressCallback& progress) const {
  const std::optional<DistanceIndex>& index = indexes_[scope].get(
      [&] { return DistanceIndex::build(graph(scope, progress), index_budget_); });
  if (!index) return nullptr;
  for (const Node node : nodes) index->prepare(node, options_.threads, progress);
  return &*index;
}

std::vector<const Graph*> DictionaryState::graphs(std::optional<std::size_t> length,
                                                  Job& job) const {
  if (length) require_word_length(*length);
  std::uint64_t letters = 0;
  for (const std::size_t each : length ? std::vector{*length} : lexicon_->lengths()) {
    letters += std::uint64_t{lexicon_->entry_count(each)} * each;
  }
  job.begin("linking words", letters * moves_.rules().size());
  if (length || moves_.changes_length()) return {&graph(length.value_or(every_length), job)};

  for_each_length(job, [&](std::size_t each) { (void)graph(each, job); });
  std::vector<const Graph*> all;
  for (const std::size_t each : lexicon_->lengths()) all.push_back(&graph(each, job));
  return all;
}

const WordSet& DictionaryState::words_around(std::size_t length) const {
  return words_around_[length].get([&] {
    std::vector<std::size_t> lengths{length - 1, length, length + 1};
    std::erase_if(lengths, [](std::size_t near) { return near == 0 || near > max_word_letters; });
    Job job(options_.threads);
    return set_of(lengths, job);
  });
}

const std::string& DictionaryState::fingerprint(Scope scope) const {
  return fingerprints_[scope].get([&] {
    std::uint64_t sum = 0;
    for (const WordSet::Part& part : words(scope).parts()) {
      for (Row row = 0; row < part.table->size(); ++row) sum += hash_of(part.table->folded(row));
    }
    // With letters in it, no spreadsheet takes it for a number.
    return formatted("{}-words-{:08x}", words(scope).size(), sum >> 32U);
  });
}

bool DictionaryState::avoids(const Word& word) const {
  return std::ranges::find(avoided_, word) != avoided_.end();
}

std::optional<Grade> DictionaryState::grade_of(const Word& word) const {
  const WordSet& set = words(word.size());
  const Node node = set.number_of(word);
  if (node == no_node || (set.is_left_out(node) && avoids(word))) return {};
  return grades_.of(set, node);
}

std::string_view DictionaryState::absence_of(const Word& word) const {
  if (avoids(word)) return "is a word to avoid";
  if (lexicon_->sounds() != nullptr && !lexicon_->rules()->objection_to(word).empty())
    return lexicon_->rules()->objection_to(word);
  const std::optional<Grade> grade = grade_of(word);
  if (!grade) return "is not in the word list";
  return grade->offensive ? "is left out as offensive" : "is left out as uncommon";
}

void DictionaryState::refuse_avoided_end(const Word& word) const {
  if (avoids(word)) {
    throw Error(ErrorCode::bad_argument,
                formatted("{} is an end of the ladder, so {} cannot leave it out",
                          quote(word.spelling()), option("avoid")));
  }
}

bool is_listed(const Dictionary& dictionary, std::string_view text) try {
  return !text.empty() && dictionary.rarity(text);
} catch (const Error&) {
  return false;
}

void require_word_length(std::size_t length) {
  if (length == 0 || length > max_word_letters) {
    throw Error(ErrorCode::bad_argument,
                formatted("{} must be from 1 to {}", option("length"), max_word_letters));
  }
}

}  // namespace wordladder::detail
