#include "calls.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>

#include "pack/read_pack.hpp"
#include "play/typed.hpp"
#include "text/phrases.hpp"

namespace wordladder::bindings {

using namespace plumbing;

namespace {

const Dictionary& dictionary(const Call& call) {
  assert(call.searcher != nullptr);
  return call.searcher->dictionary();
}

template <class Write>
Plain written(const Call& call, const Write& write) {
  std::string text;
  write(call.sink ? call.sink : [&](std::string_view piece) { text += piece; });
  return text;
}

// For a call on two words, such as Searcher::solve.
template <class Options, class Query>
auto between(const Call& call, Query query) {
  return std::invoke(query, *call.searcher, call.text("from"), call.text("to"),
                     call.options<Options>());
}

Plain explanation(const Call& call) {
  Solution solution{call.text("from"), call.text("to")};
  for (const Reason each : {Reason::different_lengths, Reason::end_not_listed,
                            Reason::not_connected, Reason::no_fit, Reason::dead_end}) {
    if (name(each) == call.text("reason", "")) solution.reason = each;
  }
  solution.patterns = call.texts("patterns");
  return explain(dictionary(call), solution);
}

ShortestLadders shortest(const Call& call) {
  return between<SearchOptions>(call, &Searcher::shortest_ladders);
}

Plain diagram(const Call& call) {
  const ShortestLadders ladders = shortest(call);
  Plain::List steps;
  ladders.for_each_step(
      [&](const std::string& a, const std::string& b) { steps.emplace_back(Ladder{a, b}); });
  return Plain().set("layers", ladders.layers()).set("steps", std::move(steps));
}

template <auto batch>
Plain for_pairs(const Call& call) {
  std::vector<WordPair> pairs;
  pairs.reserve(call.list("pairs").size());
  for (const Plain& item : call.list("pairs")) {
    const auto* const pair = std::get_if<Plain::List>(&item.value());
    if (pair == nullptr || pair->size() != 2)
      throw WrongType(formatted("item {} is not a pair of words", pairs.size() + 1));
    pairs.push_back({Request::as_text(pair->front()), Request::as_text(pair->back())});
  }
  auto options = call.options<BatchOptions>();
  options.on_error = [&](std::size_t index, const Error& error) {
    throw Error(error.code(),
                formatted("pair {}: {}", index + 1, error.spelled(call.speller).cause()));
  };
  return batch(dictionary(call), pairs, options);
}

// Words may also be typed in one line.
Ladder words_of(const Call& call, std::string_view name) {
  const auto* const line = std::get_if<std::string>(&call[name].value());
  if (line == nullptr) return call.texts(name);
  if (name == "ladder") return read_ladder(dictionary(call), *line, call.options<PlayOptions>());
  return name == "rungs" ? read_patterns(*line) : read_scrambled(dictionary(call), *line);
}

// Puzzles cross as JSON Lines, so that a key that is not ours crosses as it is.
Plain with_notes(const std::vector<Puzzle>& puzzles, const std::vector<std::string>& notes) {
  std::string lines;
  write_pack(puzzles, PackFormat::jsonl, [&](std::string_view piece) { lines += piece; });
  return Plain().set("puzzles", std::move(lines)).set("notes", notes);
}

template <class Options>
Options noting_options(const Call& call, std::vector<std::string>& notes) {
  auto options = call.options<Options>();
  if constexpr (requires { options.name; }) options.name = call.text("name", "");
  options.on_note = [&notes](std::string_view note) { notes.emplace_back(note); };
  return options;
}

Plain generate_pack(const Call& call) {
  const Pack pack = generate(dictionary(call), call.options<GenerateOptions>());
  return with_notes(pack.puzzles, pack.notes).set("shortfall", pack.shortfall);
}

Plain read_stored_pack(const Call& call) {
  std::vector<std::string> notes;
  auto options = noting_options<AuditOptions>(call, notes);
  options.draft = call.flag("draft");
  return with_notes(read_puzzles(dictionary(call), call.text("pack"), options), notes);
}

Plain daily(const Call& call) {
  const std::string& date = call.text("date");
  if (!call.has("pack")) return with_notes({daily_puzzle(dictionary(call), date)}, {});
  return with_notes(
      {daily_puzzle(dictionary(call), date, call.text("pack"), {call.text("name", "")})}, {});
}

Plain audit_pack(const Call& call) {
  std::vector<std::string> notes;
  const auto options = noting_options<AuditOptions>(call, notes);
  Plain result = describe(audit(dictionary(call), call.text("pack"), options));
  return result.set("notes", notes);
}

Plain restyle_pack(const Call& call) {
  std::vector<std::string> notes;
  const auto options = noting_options<RestyleOptions>(call, notes);
  return with_notes(restyle(dictionary(call), parse_puzzles(call.text("puzzles")), options), notes);
}

Plain format_pack(const Call& call) {
  std::vector<Section> sections;
  for (const Plain& each : call.list("sections")) {
    const Request section(each);
    sections.push_back({section.text("title"), parse_puzzles(section.text("puzzles"))});
  }
  const PackFormat format = parse_pack_format(call.text("format", "jsonl"));
  const SheetOptions sheet = sheet_options_from(call, format);
  return written(call, [&](const TextSink& sink) { write_book(sections, format, sheet, sink); });
}

AnalysisOptions analysis(const Call& call) { return call.options<AnalysisOptions>(); }

Plain edge_stream(const Call& call) {
  return Plain([next = edges(dictionary(call), analysis(call))] {
    const auto edge = next();
    return edge ? Plain(Ladder{edge->first, edge->second}) : Plain();
  });
}

Plain export_text(const Call& call) {
  const ExportFormat format = parse_export_format(call.text("format", "edges"));
  return written(call, [&](const TextSink& sink) {
    export_graph(dictionary(call), format, sink, analysis(call));
  });
}

Plain move_instructions(const Call& /*call*/) {
  Plain::Map instructions;
  for (const KnownMove& move : known_moves()) instructions.push_back({move.name, move.instruction});
  return instructions;
}

// One line of JSON for each case.
Plain leetcode_answers(const Call& call) {
  const LeetCodePaste paste = parse_leetcode_cases(call.text("text"));
  const std::optional<std::uint64_t> number = call.number("problem");
  const LeetCodeTask task = number ? leetcode_task(*number) : paste.task;
  return written(call, [&](const TextSink& sink) {
    for (const auto& [begin, end, words] : paste.cases) {
      Searcher searcher(Dictionary(WordList(words), {.threads = 1}));
      write_leetcode_answer(searcher.shortest_ladders(begin, end), task, sink);
    }
  });
}

Plain leetcode_cases(const Call& call) {
  const LeetCodeTask task = leetcode_task(call.number("problem").value_or(127));
  Plain::List cases;
  for (std::uint64_t index = 0; index < call.number("count", 1).value_or(1); ++index) {
    cases.push_back(describe(random_leetcode_case(task, call.number("seed").value_or(0), index)));
  }
  return cases;
}

// The verdict crosses as JSON, in which -1 stays a whole number.
Plain judge_function(const Call& call) {
  const auto run = [&](const LeetCodeProblem& problem, std::chrono::milliseconds limit) {
    const auto wait = static_cast<std::uint64_t>(limit.count());
    const Plain answer = call.call_back(describe(problem).set("milliseconds", wait));
    const Request ended(answer);
    if (ended.has("crash")) return Attempt{Verdict::crashed, ended.text("crash")};
    return ended.has("output") ? Attempt{.output = ended.text("output")} : Attempt{Verdict::slow};
  };
  const Judgement judgement = judge_runner(run, call.options<JudgeOptions>());
  const Plain fields = describe(judgement).set("report", judgement.report);
  return written(call, [&](const TextSink& sink) { write_json(fields, sink); });
}

// The options that a call heeds: those of a struct, less `but`, and `more`.
struct Heeded {
  std::vector<Option> (*declared)() = nullptr;
  std::string_view more{};
  std::string_view but{};

  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> all = split_words(more);
    for (const Option& each :
         declared != nullptr ? without(declared(), but) : std::vector<Option>())
      all.emplace_back(each.name);
    return all;
  }
};

struct Answerer {
  std::string_view name;
  Plain (*answer)(const Call& call);
  Heeded heeded{};
};

Plain option_names(const Call& call);

using C = const Call&;
constexpr Heeded of_search{options_in<SearchOptions>, "", "trace algorithm"};
constexpr Heeded of_analysis{options_in<AnalysisOptions>};

// clang-format off
constexpr auto answerers = std::to_array<Answerer>({
  {"length", [](C c) -> Plain { return between<SearchOptions>(c, &Searcher::length); },
   {options_in<SearchOptions>, "", "trace"}},
  {"solve", [](C c) { return describe(between<SearchOptions>(c, &Searcher::solve)); },
   {options_in<SearchOptions>}},
  {"cheapest",
   [](C c) { return describe_cheapest(between<CheapestOptions>(c, &Searcher::cheapest)); },
   {options_in<CheapestOptions>}},
  {"explain", explanation},
  {"explain_word", [](C c) -> Plain { return explain_word(dictionary(c), c.text("word")); }},
  {"distances", [](C c) { return describe(c.searcher->distances(c.text("word"))); }},
  {"count", [](C c) -> Plain { return shortest(c).count(); }, of_search},
  {"ladders", [](C c) { return describe(shortest(c).all(c.text("offset")), c.number("limit")); },
   {options_in<SearchOptions>, "offset limit", of_search.but}},
  {"sample", [](C c) {
     const std::uint64_t count = c.number("count").value_or(1);
     return describe(shortest(c).sample(count, c.number("seed").value_or(0)));
   }, {options_in<SearchOptions>, "count seed", of_search.but}},
  {"diagram", diagram, of_search},
  {"dot", [](C c) { return written(c, [&](const TextSink& to) { shortest(c).write_dot(to); }); },
   of_search},
  {"fill", [](C c) {
     return describe(fill(dictionary(c), words_of(c, "rungs"), c.options<FillOptions>()));
   }, {options_in<FillOptions>}},
  {"fill_all", [](C c) {
     return describe(fill_all(dictionary(c), words_of(c, "rungs"), c.options<FillOptions>()),
                     {}, c.progress);
   }, {options_in<FillOptions>}},
  {"order", [](C c) {
     return describe(order(dictionary(c), words_of(c, "words"), c.options<FillOptions>()),
                     c.number("limit"), c.progress);
   }, {options_in<FillOptions>, "limit", "allow_unlisted_end"}},
  {"lengths", for_pairs<batch_lengths>, {options_in<BatchOptions>}},
  {"solutions", for_pairs<batch_solve>, {options_in<BatchOptions>}},

  {"prepare", [](C c) { return dictionary(c).prepare(c.text("word"), c.progress), Plain(); }},
  {"is_indexed", [](C c) -> Plain { return dictionary(c).is_indexed(c.text("word")); }},
  {"index_usage", [](C c) { return describe(dictionary(c).index_usage()); }},

  {"notes", [](C c) -> Plain { return dictionary(c).notes(c.speller); }},
  {"size", [](C c) -> Plain { return dictionary(c).size(); }},
  {"moves", [](C c) -> Plain { return move_names(dictionary(c).options().moves); }},
  {"words", [](C c) -> Plain { return dictionary(c).words(analysis(c).length); }, of_analysis},
  {"spelling", [](C c) -> Plain { return dictionary(c).spelling(c.text("word")); }},
  {"own_letters", [](C c) -> Plain { return dictionary(c).letters(c.text("word")); }},
  {"own_changed_letters", [](C c) -> Plain {
     return dictionary(c).changed_letters(c.text("from"), c.text("to"));
   }},
  {"contains", [](C c) -> Plain { return dictionary(c).contains(c.text("word")); }},
  {"is_common", [](C c) -> Plain { return dictionary(c).is_common(c.text("word")); }},
  {"is_offensive", [](C c) -> Plain { return dictionary(c).is_offensive(c.text("word")); }},
  {"may_volunteer", [](C c) -> Plain { return dictionary(c).may_volunteer(c.text("word")); }},
  {"word_info", [](C c) -> Plain { return word_info(dictionary(c), analysis(c)); }, of_analysis},
  {"clue", [](C c) -> Plain { return dictionary(c).clue(c.text("word")); }},
  {"rarity", [](C c) -> Plain { return dictionary(c).rarity(c.text("word")); }},
  {"neighbors", [](C c) -> Plain { return dictionary(c).neighbors(c.text("word")); }},
  {"close_spellings", [](C c) -> Plain { return dictionary(c).close_spellings(c.text("word")); }},

  {"check", [](C c) {
     return describe(check(*c.searcher, words_of(c, "ladder"), c.options<PlayOptions>()));
   }, {options_in<PlayOptions>, "", "played"}},
  {"hint", [](C c) { return describe(between<PlayOptions>(c, hint)); },
   {options_in<PlayOptions>, "", "from to extract"}},
  {"daily", daily},
  {"pack_dates", [](C c) -> Plain { return pack_dates(c.text("pack"), {c.text("name", "")}); }},
  {"generate", generate_pack, {options_in<GenerateOptions>, "on_note"}},
  {"read_puzzles", read_stored_pack, {options_in<AuditOptions>, "name on_note draft"}},
  {"audit", audit_pack, {options_in<AuditOptions>, "name on_note"}},
  {"restyle", restyle_pack, {options_in<RestyleOptions>, "on_note"}},

  {"stats", [](C c) { return describe(stats(dictionary(c), analysis(c))); }, of_analysis},
  {"longest_ladder", [](C c) -> Plain { return longest_ladder(dictionary(c), analysis(c)); },
   of_analysis},
  {"histogram", [](C c) {
     return describe_histogram(distance_histogram(dictionary(c), analysis(c)));
   }, of_analysis},
  {"edges", edge_stream, of_analysis},
  {"export", export_text, {options_in<AnalysisOptions>, "format"}},

  {"version", [](C /*c*/) -> Plain { return version(); }},
  {"unicode_version", [](C /*c*/) -> Plain { return unicode_version(); }},
  {"known_moves", move_instructions},
  {"theme_names", [](C /*c*/) -> Plain { return theme_names(); }},
  {"normalize", [](C c) -> Plain { return normalize(c.text("word")); }},
  {"letters", [](C c) -> Plain { return letters(c.text("word")); }},
  {"changed_letters", [](C c) -> Plain { return changed_letters(c.text("from"), c.text("to")); }},
  {"ladder_length", [](C c) -> Plain {
     return static_cast<unsigned>(ladder_length(c.text("begin"), c.text("end"), c.texts("words")));
   }},
  {"parse_leetcode", [](C c) { return describe(parse_leetcode(c.text("text"))); }},
  {"leetcode", leetcode_answers, {nullptr, "problem"}},
  {"random_leetcode", leetcode_cases, {nullptr, "problem seed"}},
  {"judge", judge_function, {options_in<JudgeOptions>}},
  {"format_pack", format_pack, {options_in<SheetOptions>}},
  {"option_names", option_names},
});
// clang-format on

// For each call, and for making a dictionary and reading a file.
Plain option_names(const Call& /*call*/) {
  Plain::Map names{{std::string("dictionary"), Heeded{options_in<DictionaryOptions>}.names()},
                   {std::string("file"), Heeded{options_in<ReadOptions>}.names()}};
  for (const Answerer& each : answerers) names.push_back({each.name, each.heeded.names()});
  return names;
}

}  // namespace

Plain answer(std::string_view name, const Call& call) {
  const auto* const found = std::ranges::find(answerers, name, &Answerer::name);
  if (found == answerers.end()) throw WrongType(formatted("there is no call named {}", name));
  return found->answer(call);
}

}  // namespace wordladder::bindings
