#include "engine.hpp"

#include <nanobind/stl/function.h>

#include <mutex>

#include "plain.hpp"
#include "unlocked.hpp"

namespace wordladder::python {
namespace {

using Text = std::string_view;
using Strings = std::vector<std::string>;
using Length = std::optional<std::size_t>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

class Engine {
 public:
  explicit Engine(Dictionary dictionary) : dictionary_(std::move(dictionary)) {}

  // work(dictionary), without the GIL.
  template <class Work>
  [[nodiscard]] auto ask(const Work& work) const {
    return unlocked([&] { return work(dictionary_); });
  }

  // work(searcher), without the GIL, for a search that starts at `from`.
  template <class Work>
  auto search(Text from, const Work& work) {
    return unlocked([&] {
      dictionary_.prepare(from, signals());
      Searcher searcher = borrow();
      auto result = work(searcher);
      const std::scoped_lock lock(mutex_);
      idle_.push_back(std::move(searcher));
      return result;
    });
  }

 private:
  Searcher borrow() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return Searcher(dictionary_);
    Searcher searcher = std::move(idle_.back());
    idle_.pop_back();
    return searcher;
  }

  Dictionary dictionary_;
  std::mutex mutex_;
  std::vector<Searcher> idle_;
};

void make_engine(Engine* place, WordList* words, Text moves, const WordList* common,
                 Length common_top, const WordList& never, Strings avoid, unsigned threads) {
  DictionaryOptions options{parse_moves(moves), {}, common_top, never, std::move(avoid), threads};
  if (common != nullptr) options.common = *common;
  new (place) Engine(unlocked([&] {
    return words == nullptr ? Dictionary::english(std::move(options))
                            : Dictionary(std::move(*words), std::move(options));
  }));
}

// Binds a const member function of Dictionary as it is.
template <class Result, class... Arguments>
auto forwarded(Result (Dictionary::*member)(Arguments...) const) {
  return [member](const Engine& engine, Arguments... arguments) {
    return engine.ask([&](const Dictionary& words) { return (words.*member)(arguments...); });
  };
}

void bind_words(nb::class_<Engine>& type) {
  type.def("size", forwarded(&Dictionary::size));
  type.def("words", forwarded(&Dictionary::words), nb::arg().none());
  type.def("contains", forwarded(&Dictionary::contains));
  type.def("is_common", forwarded(&Dictionary::is_common));
  type.def("rarity", forwarded(&Dictionary::rarity));
  type.def("neighbors", forwarded(&Dictionary::neighbors));
}

void bind_searches(nb::class_<Engine>& type) {
  type.def("length", [](Engine& engine, Text from, Text to, Text algorithm, bool free_end) {
    const SearchOptions options{parse_algorithm(algorithm), free_end};
    return engine.search(from, [&](Searcher& own) { return own.length(from, to, options); });
  });
  type.def("solve", [](Engine& engine, Text from, Text to, Text algorithm, bool free_end,
                       bool trace) {
    const SearchOptions options{parse_algorithm(algorithm), free_end, trace};
    return plain(engine.search(from, [&](Searcher& own) { return own.solve(from, to, options); }));
  });
  type.def("shortest_ladders", [](Engine& engine, Text from, Text to, bool free_end) {
    const SearchOptions options{.allow_unlisted_end = free_end};
    return engine.search(from,
                         [&](Searcher& own) { return own.shortest_ladders(from, to, options); });
  });
  type.def("cheapest", [](Engine& engine, Text from, Text to, Text cost, bool free_end) {
    const CheapestOptions options{parse_cost(cost), free_end, signals()};
    return plain(
        engine.search(from, [&](Searcher& own) { return own.cheapest(from, to, options); }));
  });
  type.def("distances", [](Engine& engine, Text word) {
    return plain(engine.search(word, [&](Searcher& own) { return own.distances(word); }));
  });
  type.def("explain", [](const Engine& engine, Text from, Text to, Text reason) {
    Solution solution{std::string(from), std::string(to)};
    for (const Reason each : {Reason::different_lengths, Reason::end_not_listed,
                              Reason::not_connected, Reason::no_fit}) {
      if (name(each) == reason) solution.reason = each;
    }
    return engine.ask([&](const Dictionary& words) { return explain(words, solution); });
  });
}

template <class Result>
Result answer_pairs(const Engine& engine, const Pairs& pairs, bool free_end,
                    Result (*answer)(const Dictionary&, std::span<const WordPair>,
                                     const BatchOptions&)) {
  return engine.ask([&](const Dictionary& words) {
    std::vector<WordPair> views;
    views.reserve(pairs.size());
    for (const auto& [from, to] : pairs) views.push_back({from, to});
    const auto refuse = [](std::size_t index, const Error& error) {
      throw Error(error.code(), "pair " + std::to_string(index + 1) + ": " + error.cause());
    };
    return answer(words, views, {free_end, refuse, signals()});
  });
}

void bind_many_ladders(nb::class_<Engine>& type) {
  type.def("lengths", [](const Engine& engine, const Pairs& pairs, bool free_end) {
    return answer_pairs(engine, pairs, free_end, batch_lengths);
  });
  type.def("solutions", [](const Engine& engine, const Pairs& pairs, bool free_end) {
    return plain(answer_pairs(engine, pairs, free_end, batch_solve));
  });
  type.def("fill", [](const Engine& engine, const Strings& rungs, bool free_end,
                      std::uint64_t budget) {
    const FillOptions options{free_end, budget, signals()};
    return plain(engine.ask([&](const Dictionary& words) { return fill(words, rungs, options); }));
  });
  type.def("fill_all", [](const Engine& engine, const Strings& rungs, bool free_end,
                          std::uint64_t budget) {
    const FillOptions options{free_end, budget, signals()};
    return engine.ask([&](const Dictionary& words) { return fill_all(words, rungs, options); });
  });
}

void bind_puzzles(nb::class_<Engine>& type) {
  type.def("check", [](Engine& engine, const Ladder& ladder, bool free_end) {
    return plain(engine.ask([&](const Dictionary& words) {
      if (!ladder.empty()) words.prepare(ladder.front(), signals());
      Searcher searcher(words);
      return check(searcher, ladder, {free_end});
    }));
  });
  type.def("hint", [](Engine& engine, Text from, Text to, bool free_end) {
    return plain(
        engine.search(from, [&](Searcher& own) { return hint(own, from, to, {free_end}); }));
  });
  type.def("generate", [](const Engine& engine, const nb::kwargs& given) {
    const GenerateOptions options{.length = nb::cast<Length>(given["length"]),
                                  .min_par = nb::cast<std::size_t>(given["min_par"]),
                                  .max_par = nb::cast<std::size_t>(given["max_par"]),
                                  .count = nb::cast<std::size_t>(given["count"]),
                                  .seed = nb::cast<std::uint64_t>(given["seed"]),
                                  .unique = nb::cast<bool>(given["unique"]),
                                  .to = nb::cast<std::string>(given["to"]),
                                  .start_date = nb::cast<std::string>(given["start_date"]),
                                  .progress = signals()};
    return plain(engine.ask([&](const Dictionary& words) { return generate(words, options); }));
  });
  type.def("audit", [](const Engine& engine, const nb::bytes& pack, const std::string& name) {
    const Text text(pack.c_str(), pack.size());
    return plain(
        engine.ask([&](const Dictionary& words) { return audit(words, text, {name, signals()}); }));
  });
}

template <class Result>
Result analyse(const Engine& engine, Length length,
               Result (*analysis)(const Dictionary&, const AnalysisOptions&)) {
  return engine.ask([&](const Dictionary& words) { return analysis(words, {length, signals()}); });
}

void bind_analysis(nb::class_<Engine>& type) {
  const auto optional = nb::arg().none();
  type.def(
      "stats",
      [](const Engine& engine, Length length) { return plain(analyse(engine, length, stats)); },
      optional);
  type.def(
      "longest_ladder",
      [](const Engine& engine, Length length) { return analyse(engine, length, longest_ladder); },
      optional);
  type.def(
      "histogram",
      [](const Engine& engine, Length length) {
        return analyse(engine, length, distance_histogram);
      },
      optional);
  type.def(
      "edges", [](const Engine& engine, Length length) { return analyse(engine, length, edges); },
      optional);
  type.def(
      "export",
      [](const Engine& engine, Text format, Length length, const nb::callable& write) {
        const auto sink = [&](Text piece) {
          const nb::gil_scoped_acquire acquire;
          write(nb::bytes(piece.data(), piece.size()));
        };
        engine.ask([&](const Dictionary& words) {
          export_graph(words, parse_export_format(format), sink, {length, signals()});
        });
      },
      nb::arg(), optional, nb::arg());
}

}  // namespace

void bind_engine(nb::module_& module) {
  nb::class_<Engine> type(module, "Engine");
  const auto optional = nb::arg().none();
  type.def("__init__", make_engine, optional, nb::arg(), optional, optional, nb::arg(), nb::arg(),
           nb::arg());
  bind_words(type);
  bind_searches(type);
  bind_many_ladders(type);
  bind_puzzles(type);
  bind_analysis(type);
}

}  // namespace wordladder::python
