#include "calls.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "puzzle/typed.hpp"
#include "text/phrases.hpp"

namespace wordladder::bindings {

using namespace plumbing;

namespace {

const Dictionary& dictionary(const Call& call) {
  assert(call.searcher != nullptr);
  return call.searcher->dictionary();
}

bool frees_end(const Call& call) { return call.flag("allow_unlisted_end"); }

template <class Write>
Plain written(const Call& call, const Write& write) {
  std::string text;
  write(call.sink ? call.sink : [&](std::string_view piece) { text += piece; });
  return text;
}

Plain solve(const Call& call) {
  const SearchOptions options{parse_algorithm(call.text("algorithm", "bidirectional")),
                              frees_end(call), call.flag("trace")};
  return describe(call.searcher->solve(call.text("from"), call.text("to"), options));
}

Plain cheapest(const Call& call) {
  const CheapestOptions options{parse_cost(call.text("cost", "uncommon")), frees_end(call),
                                call.progress};
  return describe_cheapest(call.searcher->cheapest(call.text("from"), call.text("to"), options));
}

Plain explanation(const Call& call) {
  Solution solution{call.text("from"), call.text("to")};
  for (const Reason each :
       {Reason::different_lengths, Reason::end_not_listed, Reason::not_connected, Reason::no_fit}) {
    if (name(each) == call.text("reason", "")) solution.reason = each;
  }
  return explain(dictionary(call), solution);
}

ShortestLadders shortest(const Call& call) {
  return call.searcher->shortest_ladders(call.text("from"), call.text("to"),
                                         {.allow_unlisted_end = frees_end(call)});
}

Plain diagram(const Call& call) {
  const ShortestLadders ladders = shortest(call);
  Plain::List steps;
  ladders.for_each_step(
      [&](const std::string& a, const std::string& b) { steps.emplace_back(Ladder{a, b}); });
  return Plain().set("layers", ladders.layers()).set("steps", std::move(steps));
}

FillOptions fill_options(const Call& call) {
  return {frees_end(call), call.number("budget", 1).value_or(FillOptions{}.budget), call.progress};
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
  const auto refuse = [&](std::size_t index, const Error& error) {
    throw Error(error.code(),
                formatted("pair {}: {}", index + 1, error.spelled(call.speller).cause()));
  };
  return batch(dictionary(call), pairs, {frees_end(call), refuse, call.progress});
}

Ladder ladder_of(const Call& call, std::string_view name) {
  const auto* const text = std::get_if<std::string>(&call[name].value());
  return text != nullptr ? read_ladder(dictionary(call), *text) : call.texts(name);
}

Ladder rungs_of(const Call& call) {
  const auto* const text = std::get_if<std::string>(&call["rungs"].value());
  return text != nullptr ? read_patterns(*text) : call.texts("rungs");
}

Plain check_ladder(const Call& call) {
  return describe(check(*call.searcher, ladder_of(call, "ladder"),
                        {frees_end(call), call.text("from", ""), call.text("to", "")}));
}

Plain generate_pack(const Call& call) {
  GenerateOptions options = generate_options(call);
  options.progress = call.progress;
  options.speller = call.speller;
  const Pack pack = generate(dictionary(call), options);
  return Plain()
      .set("puzzles", pack.puzzles)
      .set("shortfall", pack.shortfall)
      .set("notes", pack.notes);
}

Plain format_pack(const Call& call) {
  std::vector<Puzzle> puzzles;
  for (const Plain& item : call.list("puzzles")) puzzles.push_back(puzzle_of(Request(item)));
  const PackFormat format = parse_pack_format(call.text("format", "jsonl"));
  const SheetOptions sheet{call.text("title", ""), call.text("instructions", ""),
                           call.flag("word_bank"), call.text("name_label", ""),
                           call.text("key_label", "")};
  return written(call, [&](const TextSink& sink) { write_pack(puzzles, format, sheet, sink); });
}

AuditOptions pack_options(const Call& call) {
  return {call.text("name", ""), call.progress, call.text("encoding", "")};
}

AnalysisOptions analysis(const Call& call) {
  return {call.number<std::size_t>("length"), call.progress};
}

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

struct Answerer {
  std::string_view name;
  Plain (*answer)(const Call& call);
};

using C = const Call&;

// clang-format off
constexpr auto answerers = std::to_array<Answerer>({
  {"solve", solve},
  {"cheapest", cheapest},
  {"explain", explanation},
  {"explain_word", [](C c) -> Plain { return explain_word(dictionary(c), c.text("word")); }},
  {"distances", [](C c) {
     return describe(c.searcher->distances(c.text("word")));
   }},
  {"count", [](C c) -> Plain { return shortest(c).count(); }},
  {"ladders", [](C c) { return describe(shortest(c).all(c.text("offset")), c.number("limit")); }},
  {"sample", [](C c) {
     const std::uint64_t count = c.number("count").value_or(1);
     return describe(shortest(c).sample(count, c.number("seed").value_or(0)));
   }},
  {"diagram", diagram},
  {"dot", [](C c) { return written(c, [&](const TextSink& to) { shortest(c).write_dot(to); }); }},
  {"fill", [](C c) { return describe(fill(dictionary(c), rungs_of(c), fill_options(c))); }},
  {"fill_all", [](C c) {
     return describe(fill_all(dictionary(c), rungs_of(c), fill_options(c)), {}, c.progress);
   }},
  {"order", [](C c) {
     return describe(order(dictionary(c), ladder_of(c, "words"), fill_options(c)), c.number("limit"),
                     c.progress);
   }},
  {"lengths", for_pairs<batch_lengths>},
  {"solutions", for_pairs<batch_solve>},

  {"prepare", [](C c) { return dictionary(c).prepare(c.text("word"), c.progress), Plain(); }},
  {"is_indexed", [](C c) -> Plain { return dictionary(c).is_indexed(c.text("word")); }},
  {"index_usage", [](C c) { return describe(dictionary(c).index_usage()); }},

  {"notes", [](C c) -> Plain { return dictionary(c).notes(c.speller); }},
  {"size", [](C c) -> Plain { return dictionary(c).size(); }},
  {"moves", [](C c) -> Plain { return move_names(dictionary(c).options().moves); }},
  {"words", [](C c) -> Plain { return dictionary(c).words(c.number<std::size_t>("length")); }},
  {"spelling", [](C c) -> Plain { return dictionary(c).spelling(c.text("word")); }},
  {"own_letters", [](C c) -> Plain { return dictionary(c).letters(c.text("word")); }},
  {"own_changed_letters", [](C c) -> Plain {
     return dictionary(c).changed_letters(c.text("from"), c.text("to"));
   }},
  {"contains", [](C c) -> Plain { return dictionary(c).contains(c.text("word")); }},
  {"is_common", [](C c) -> Plain { return dictionary(c).is_common(c.text("word")); }},
  {"is_offensive", [](C c) -> Plain { return dictionary(c).is_offensive(c.text("word")); }},
  {"may_volunteer", [](C c) -> Plain { return dictionary(c).may_volunteer(c.text("word")); }},
  {"word_info", [](C c) -> Plain { return word_info(dictionary(c), analysis(c)); }},
  {"rarity", [](C c) -> Plain { return dictionary(c).rarity(c.text("word")); }},
  {"neighbors", [](C c) -> Plain { return dictionary(c).neighbors(c.text("word")); }},
  {"close_spellings", [](C c) -> Plain { return dictionary(c).close_spellings(c.text("word")); }},

  {"check", check_ladder},
  {"hint", [](C c) {
     return describe(hint(*c.searcher, c.text("from"), c.text("to"), {frees_end(c)}));
   }},
  {"generate", generate_pack},
  {"read_puzzles", [](C c) -> Plain {
     return read_puzzles(dictionary(c), c.text("pack"), pack_options(c));
   }},
  {"audit", [](C c) {
     return describe(audit(dictionary(c), c.text("pack"), pack_options(c)));
   }},

  {"stats", [](C c) { return describe(stats(dictionary(c), analysis(c))); }},
  {"longest_ladder", [](C c) -> Plain { return longest_ladder(dictionary(c), analysis(c)); }},
  {"histogram", [](C c) {
     return describe_histogram(distance_histogram(dictionary(c), analysis(c)));
   }},
  {"edges", edge_stream},
  {"export", export_text},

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
  {"leetcode", leetcode_answers},
  {"random_leetcode", leetcode_cases},
  {"format_pack", format_pack},
});
// clang-format on

}  // namespace

Plain answer(std::string_view name, const Call& call) {
  const auto* const found = std::ranges::find(answerers, name, &Answerer::name);
  if (found == answerers.end()) throw WrongType(formatted("there is no call named {}", name));
  return found->answer(call);
}

}  // namespace wordladder::bindings
