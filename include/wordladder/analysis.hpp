#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <wordladder/solution.hpp>

namespace wordladder {

/// No result here depends on the number of threads.
struct AnalysisOptions {
  std::optional<std::size_t> length{};  ///< Look only at the words with this many letters.
  ProgressCallback progress{};
};

struct Stats {
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;  ///< An isolated word is a component too.
  std::uint64_t isolated = 0;
  std::uint64_t largest_component = 0;
  std::uint64_t max_degree = 0;

  friend bool operator==(const Stats&, const Stats&) = default;
};

[[nodiscard]] Plain describe(const Stats& stats);

[[nodiscard]] Stats stats(const Dictionary& dictionary, const AnalysisOptions& options = {});

struct WordInfo {
  std::string word{};
  bool common = true;
  bool offensive = false;
  unsigned rarity = 0;
  std::uint64_t neighbors = 0;         ///< How many words are one step away, of any length.
  std::optional<std::string> clue{};   ///< As Dictionary::clue gives it.
  std::vector<std::string> letters{};  ///< Only under sounds, such as "sh", "i" and "p".
  std::optional<double> frequency{};   ///< Only in a list that has them.
};

[[nodiscard]] Plain describe(const WordInfo& info);

/// Of each word that Dictionary::words gives, in that order.
[[nodiscard]] std::vector<WordInfo> word_info(const Dictionary& dictionary,
                                              const AnalysisOptions& options = {});

/// A shortest ladder between two words that are as far apart as any: its steps are the diameter.
/// Empty if there are no words.
[[nodiscard]] Ladder longest_ladder(const Dictionary& dictionary,
                                    const AnalysisOptions& options = {});

/// Element n is the number of unordered pairs n steps apart. Element 0 is always 0.
[[nodiscard]] std::vector<std::uint64_t> distance_histogram(const Dictionary& dictionary,
                                                            const AnalysisOptions& options = {});

/// A map from steps to pairs, from 1 step up.
[[nodiscard]] Plain describe_histogram(const std::vector<std::uint64_t>& histogram);

/// Returns each edge once, as its two words, and then nothing. It keeps the dictionary alive.
using EdgeReader = std::function<std::optional<std::pair<std::string, std::string>>()>;

[[nodiscard]] EdgeReader edges(const Dictionary& dictionary, const AnalysisOptions& options = {});

enum class ExportFormat : std::uint8_t { edges, graphml, dot, components };

[[nodiscard]] ExportFormat parse_export_format(std::string_view name);

/// Streams the graph in a format that other tools read. See docs/graph.md.
void export_graph(const Dictionary& dictionary, ExportFormat format, const TextSink& sink,
                  const AnalysisOptions& options = {});

}  // namespace wordladder
