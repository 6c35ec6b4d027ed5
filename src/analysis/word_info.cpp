#include <wordladder/analysis.hpp>

#include "dictionary/dictionary_state.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

std::vector<WordInfo> word_info(const Dictionary& dictionary, const AnalysisOptions& options) {
  const DictionaryState& state = state_of(dictionary);
  Job job(dictionary.options().threads, options.progress);
  (void)state.graphs(state.moves().changes_length() ? std::nullopt : options.length, job);

  std::vector<std::string> words = dictionary.words(options.length);
  job.begin("describing words", words.size());
  std::vector<WordInfo> all;
  all.reserve(words.size());
  Word word(state.lexicon()->rules());
  for (std::string& spelling : words) {
    word.assign(spelling);
    const Graph& graph = state.graph(state.scope_of(word.size()));
    const Node node = graph.words().find(word);
    const Grade grade = state.grades().of(graph.words(), node);
    all.push_back({std::move(spelling), grade.common, grade.offensive, grade.rarity,
                   graph.links().degree(node)});
    all.back().clue = dictionary.clue(all.back().word);
    if (state.lexicon()->sounds() != nullptr) all.back().letters = word.tiles();
    const WordSet::Part& part = graph.words().part_of(node);
    if (state.lexicon()->has_frequencies())
      all.back().frequency = part.table->frequency(node - part.first);
    if (all.size() % 4096 == 0) job.advance(4096);
  }
  return all;
}

Plain describe(const WordInfo& info) {
  Plain fields;
  fields.set("word", info.word).set("common", info.common).set("offensive", info.offensive);
  fields.set("rarity", info.rarity).set("neighbors", info.neighbors).set("clue", info.clue);
  if (!info.letters.empty()) fields.set("letters", info.letters);
  if (!info.frequency) return fields;
  std::string frequency = decimal(*info.frequency);
  if (frequency.ends_with(".0")) frequency.resize(frequency.size() - 2);
  return fields.set("frequency", Plain::Decimal{frequency});
}

}  // namespace wordladder
