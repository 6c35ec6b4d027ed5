#include "declared.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "text/advice.hpp"

namespace wordladder::plumbing {
namespace {

using Name = std::string_view;

// Each of these sets one member from the option that is given.
template <auto member, class Options>
void flag(Options& options, const Request& request, Name name) {
  options.*member = request.flag(name);
}

template <auto member, class Options>
void text(Options& options, const Request& request, Name name) {
  options.*member = request.text(name);
}

template <auto member, auto parse, class Options>
void named(Options& options, const Request& request, Name name) {
  options.*member = parse(request.text(name));
}

template <auto member, std::uint64_t least, class Number, class Options>
void number(Options& options, const Request& request, Name name) {
  options.*member = request.number<Number>(name, least).value_or(0);
}

template <auto least, auto most, class Options>
void range(Options& options, const Request& request, Name name) {
  std::tie(options.*least, options.*most) = request.range(name);
}

template <auto member, class Options>
void inputs(Options& options, const Request& request, Name name) {
  options.*member = request.inputs(name);
}

// "2" or "0.5".
std::chrono::milliseconds parse_seconds(std::string_view typed) {
  const std::size_t point = std::min(typed.find('.'), typed.size());
  std::string digits(typed);
  digits.erase(point, 1).append(3, '0');
  if (point > 6 || !std::ranges::all_of(digits, [](char c) { return c >= '0' && c <= '9'; }))
    throw Error(ErrorCode::bad_argument,
                formatted("{} must be a number of seconds, such as 0.5", option("time_limit")));
  std::int64_t count = 0;
  std::from_chars(digits.data(), digits.data() + point + 3, count);
  return std::chrono::milliseconds(count);
}

constexpr Option encoding_option{"encoding", "NAME",
                                 "The encoding of files that are not Unicode, by its iconv name"};
constexpr Option style_option{"style", "NAME",
                              "plain (default), reveal, clued, scramble or changes",
                              "plain reveal clued scramble changes"};
constexpr Option clues_option{
    "clues", "FILE", "A word and its clue on each row, ahead of the built-in clues", "", true};

Option moves_option() {
  std::vector<std::string> moves;
  for (const KnownMove& move : known_moves()) moves.emplace_back(move.name);
  static const std::string choices = join(moves, " ");
  static const std::string help = formatted("Any of {}, separated by commas (default: {})",
                                            listed(moves, "and"), join(move_names({}), ","));
  return {"moves", "LIST", help, choices};
}

}  // namespace

// clang-format off
template <>
std::span<const Declared<ReadOptions>> declared() {
  using O = ReadOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {{"input_format", "NAME",
      "How to read it: lines, words, frequencies, definitions, csv, tsv, semicolon, json, hunspell, "
      "knuth, fasta, fastq, sounds or ngrams",
      "auto lines words frequencies definitions csv tsv semicolon json hunspell knuth fasta fastq sounds ngrams"},
     named<&O::format, parse_input_format>},
    {{"column", "NAME", "The heading or number of the column that holds the words"},
     text<&O::column>},
    {encoding_option, text<&O::encoding>},
    {{"only_lowercase", "", "Keep only lower-case words, and German nouns: no names, no possessives"},
     flag<&O::only_lowercase>},
    {{"max_bytes", "N", "The most a list may hold once unpacked (default: 2 GiB)"},
     number<&O::max_bytes, 1, std::uint64_t>},
    {{"affixes", "TEXT", "What a Hunspell dictionary's .aff file holds"}, text<&O::affixes>},
  });
  return rows;
}

template <>
std::span<const Declared<DictionaryOptions>> declared() {
  using O = DictionaryOptions;
  static const auto rows = std::to_array<Declared<O>>({
    {{"common", "FILE", "The words fit to show a player; builtin:english lends its grades", "", true},
     nullptr},
    {{"common_top", "N", "Take the N most frequent words, of the list or of --common, as the common ones"},
     number<&O::common_top, 1, std::size_t>},
    {{"never", "FILE", "Words that stay accepted but are not common", "", true}, nullptr},
    {{"only", "KIND", "Pass through only common words, or only clean ones, which offend nobody",
      "common clean"},
     named<&O::only, parse_only>},
    {{"avoid", "WORD", "Leave a word out; repeat, or separate by commas", "", true},
     [](O& o, const Request& given, Name name) { o.avoid = given.texts(name); }},
    {moves_option(),
     [](O& o, const Request& given, Name name) {
       o.moves = parse_moves(given.comma_list(name));
       o.moves_are_chosen = true;
     }},
    {{"letters", "RULES",
      "What counts as one letter: sounds; or a language, no-accents, a letter such as ij, or a pair "
      "such as ё=е, separated by commas",
      "sounds no-accents french spanish portuguese italian dutch russian turkish hebrew "
      "german catalan greek polish"},
     [](O& o, const Request& given, Name name) { o.letters = given.comma_list(name); }},
    {{"taught", "LIST",
      "Go by sounds, in only the words made of these spellings or stages, such as s,a,t or digraphs",
      "first-six short-vowels alphabet double-letters digraphs silent-e vowel-teams r-vowels "
      "more-vowels more-consonants endings"},
     [](O& o, const Request& given, Name name) { o.taught = given.comma_list(name); }},
    {{"threads", "N", "How many threads to use (default: all cores)"},
     [](O& o, const Request& given, Name name) {
       constexpr std::uint64_t most = 1024;
       o.threads = static_cast<unsigned>(std::min(given.number(name, 1).value_or(0), most));
     }},
    {{"index", "", "Build a distance index, to give each length at once"}, flag<&O::index>},
    {{"index_bytes", "N", "The most that the index may hold (default: 256 MiB)"},
     number<&O::index_bytes, 0, std::uint64_t>},
  });
  return rows;
}

template <>
std::span<const Declared<SearchOptions>> declared() {
  using O = SearchOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {unlisted_end_option, flag<&O::allow_unlisted_end>},
    {{"algorithm", "NAME", "bfs, level or bidirectional (default); the answer is the same",
      "bfs level bidirectional"},
     named<&O::algorithm, parse_algorithm>},
    {{"trace", "", "Show each level of the search"}, flag<&O::trace>},
  });
  return rows;
}

template <>
std::span<const Declared<JudgeOptions>> declared() {
  using O = JudgeOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {{"problem", "N", "126, 127 or 433 (default: what the paste shows, or 127)", "126 127 433"},
     [](O& o, const Request& given, Name name) {
       o.task = leetcode_task(given.number(name).value_or(0));
     }},
    {{"seed", "S", "Chooses other test cases (default: 0)"}, number<&O::seed, 0, std::uint64_t>},
    {{"time_limit", "SECONDS", "How long a solution may take on one case (default: 2)"},
     named<&O::time_limit, parse_seconds>},
  });
  return rows;
}

template <>
std::span<const Declared<CheapestOptions>> declared() {
  using O = CheapestOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {unlisted_end_option, flag<&O::allow_unlisted_end>},
    {{"cost", "NAME", "Find the cheapest ladder instead, by uncommon, frequency or alphabet",
      "uncommon frequency alphabet"},
     named<&O::cost, parse_cost>},
  });
  return rows;
}

template <>
std::span<const Declared<FillOptions>> declared() {
  using O = FillOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {unlisted_end_option, flag<&O::allow_unlisted_end>},
    {{"budget", "N", "Give up after trying N words (default: 20000000)"},
     number<&O::budget, 1, std::uint64_t>},
  });
  return rows;
}

template <>
std::span<const Declared<PlayOptions>> declared() {
  using O = PlayOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {unlisted_end_option, flag<&O::allow_unlisted_end>},
    {{"from", "WORD", "The word that the ladder must start at"}, text<&O::from>},
    {{"to", "WORD", "The word that it must end at"}, text<&O::to>},
    {{"extract", "", "Find the final answer in a whole reply; any text gets a verdict"},
     flag<&O::extract>},
    {{"played", "LIST", "The words so far, to which the hint does not lead back", "", true},
     [](O& o, const Request& given, Name name) { o.played = given.texts(name); }},
  });
  return rows;
}

template <>
std::span<const Declared<BatchOptions>> declared() {
  using O = BatchOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {unlisted_end_option, flag<&O::allow_unlisted_end>},
  });
  return rows;
}

template <>
std::span<const Declared<AnalysisOptions>> declared() {
  using O = AnalysisOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {{"length", "N", "Look only at words of N letters"}, number<&O::length, 0, std::size_t>},
  });
  return rows;
}

template <>
std::span<const Declared<GenerateOptions>> declared() {
  using O = GenerateOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {{"count", "N", "How many puzzles (default: 1, or all of --pairs or --practice)"},
     number<&O::count, 1, std::size_t>},
    {{"length", "A[-B]", "Letters in each end (default: as the ends or themes have, else 4, or 3 sounds)"},
     range<&O::length, &O::max_length>},
    {{"par", "A[-B]", "Steps in each puzzle (default: 4-6, or any for your own pairs)"},
     range<&O::min_par, &O::max_par>},
    {{"chain", "A[-B]", "Make chains of this many steps, which need not be the shortest"},
     range<&O::chain, &O::max_chain>},
    {{"focus", "LIST", "By sounds, spellings that half of each chain's words must have"},
     [](O& o, const Request& given, Name name) { o.focus = given.comma_list(name); }},
    {{"practice", "FILE", "Use all of a class's words, in short ladders"},
     [](O& o, const Request& given, Name name) { o.practice = given.inputs(name).at(0); }},
    {{"seed", "S", "Another seed gives another pack (default: 0)"},
     number<&O::seed, 0, std::uint64_t>},
    {{"unique", "", "Only puzzles with one shortest ladder"}, flag<&O::unique>},
    {{"from", "WORD", "Start every puzzle with this word"}, text<&O::from>},
    {{"to", "WORD", "End every puzzle with this word"}, text<&O::to>},
    {{"theme", "FILE",
      "Take both ends from these words or pairs; builtin:winter is one of builtin:themes", "", true},
     inputs<&O::themes>},
    {{"pairs", "FILE", "Set your own pairs, in their order"},
     [](O& o, const Request& given, Name name) { o.pairs = given.inputs(name).at(0); }},
    {{"exclude", "PACK", "Use no end of this pack again", "", true}, inputs<&O::exclude>},
    {{"reuse_ends", "", "An end may recur, though never a pair"}, flag<&O::reuse_ends>},
    {{"start_date", "DATE", "Date the puzzles, one a day from YYYY-MM-DD"}, text<&O::start_date>},
    {{"ramp", "", "Go from easy to hard; with --start-date, from each Monday to Sunday"}, flag<&O::ramp>},
    {style_option, named<&O::style, parse_style>},
    {clues_option, inputs<&O::clues>},
    {encoding_option, text<&O::encoding>},
  });
  return rows;
}

template <>
std::span<const Declared<AuditOptions>> declared() {
  using O = AuditOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {{"clues", "FILE", "Your own clues, for rows whose clues were cleared", "", true},
     inputs<&O::clues>},
    {encoding_option, text<&O::encoding>},
  });
  return rows;
}

template <>
std::span<const Declared<RestyleOptions>> declared() {
  using O = RestyleOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {style_option, named<&O::style, parse_style>},
    {clues_option, inputs<&O::clues>},
    {encoding_option, text<&O::encoding>},
  });
  return rows;
}

template <>
std::span<const Declared<SheetOptions>> declared() {
  using O = SheetOptions;
  static constexpr auto rows = std::to_array<Declared<O>>({
    {{"title", "TEXT", "The heading (default: Word ladders)"}, text<&O::title>},
    {{"instructions", "TEXT", "Your own, which follow the rules"}, text<&O::instructions>},
    {{"rules", "TEXT", "In place of the English rules, in any language"}, text<&O::rules>},
    {{"paper", "SIZE", "Such as a4, letter, 6x9in or 148x210mm (default: suits A4 and Letter)",
      "a3 a4 a5 letter legal 6x9in"},
     text<&O::paper>},
    {{"per_page", "N", "Puzzles on a page, which they then fill (default: as many as fit)"},
     number<&O::per_page, 1, std::size_t>},
    {{"no_name", "", "Leave out the line for a name"}, flag<&O::no_name>},
    {{"word_bank", "", "List the missing words under each ladder"}, flag<&O::word_bank>},
    {{"name_label", "TEXT", "What precedes the line for a name (default: Name)"},
     text<&O::name_label>},
    {{"key_label", "TEXT", "The heading of the answers (default: Answer key)"},
     text<&O::key_label>},
  });
  return rows;
}
// clang-format on

template <>
GenerateOptions defaults_for(const Request& request) {
  for (const char* const kind : {"chain", "practice"}) {
    if (!request.has(kind) || !request.has("par")) continue;
    throw Error(ErrorCode::bad_argument,
                formatted("{} cannot be used with {}", option("par"), option(kind)) +
                    advice({"give the steps to " + option("chain")}));
  }
  const bool are_own = request.has("pairs") || request.has("practice") ||
                       (request.flag("from") && request.flag("to"));
  return are_own ? GenerateOptions::for_own_pairs() : GenerateOptions();
}

SheetOptions sheet_options_from(const Request& request, PackFormat format) {
  for (const Option& each : options_in<SheetOptions>()) {
    if (format == PackFormat::html || !request.flag(each.name)) continue;
    throw Error(ErrorCode::bad_argument,
                formatted("{} cannot be used with {}", option(each.name),
                          option("format", format == PackFormat::csv ? "csv" : "jsonl")));
  }
  return options_from<SheetOptions>(request);
}

std::vector<Option> without(std::vector<Option> options, std::string_view but) {
  const std::vector<std::string> names = split_words(but);
  std::erase_if(options,
                [&](const Option& each) { return std::ranges::count(names, each.name) > 0; });
  return options;
}

}  // namespace wordladder::plumbing
