// The library for JavaScript. src/engine.d.ts declares it, and src/ gives it its public shape.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "values.hpp"

namespace wordladder::web {
namespace {

using Text = const std::string&;

// A C++ exception must not unwind through JavaScript, so it comes back as an Error value.
template <auto function>
struct Guarded;

template <class Result, class... Arguments, Result (*function)(Arguments...)>
struct Guarded<function> {
  static val call(Arguments... arguments) {
    try {
      return plain(function(arguments...));
    } catch (const std::bad_alloc&) {
      return val::global("Error").new_(val("out of memory"));
    } catch (const std::exception& error) {
      return val::global("Error").new_(std::string(error.what()));
    }
  }
};

DictionaryOptions dictionary_options(const val& given) {
  DictionaryOptions options{.moves = parse_moves(text(given["moves"])),
                            .never = WordList(strings(given["never"])),
                            .avoid = strings(given["avoid"]),
                            .threads = 1};
  if (!given["common"].isUndefined()) options.common = WordList(strings(given["common"]));
  if (!given["commonTop"].isUndefined()) options.common_top = given["commonTop"].as<std::size_t>();
  return options;
}

SearchOptions search_options(const val& given) {
  return {parse_algorithm(text(given["algorithm"])), given["allowUnlistedEnd"].isTrue(),
          given["trace"].isTrue()};
}

val own(Dictionary dictionary) { return val(std::make_shared<Searcher>(std::move(dictionary))); }

val english(const val& options) { return own(Dictionary::english(dictionary_options(options))); }

val from_words(const val& words, const val& frequencies, const val& options) {
  WordList list;
  std::size_t index = 0;
  for (Text word : strings(words)) {
    if (frequencies.isUndefined()) {
      list.add(word);
    } else {
      list.add(word, frequencies[index++].as<double>());
    }
  }
  return own(Dictionary(std::move(list), dictionary_options(options)));
}

val from_file(Text bytes, const val& reading, const val& options) {
  WordList list;
  list.read_bytes(bytes, text(reading["name"]),
                  {.format = parse_input_format(text(reading["inputFormat"])),
                   .column = text(reading["column"]),
                   .encoding = text(reading["encoding"]),
                   .only_lowercase = reading["onlyLowercase"].isTrue(),
                   .max_bytes = std::stoull(text(reading["maxBytes"]))});
  const val notes = plain(list.notes());
  return object("notes", notes, "searcher",
                own(Dictionary(std::move(list), dictionary_options(options))));
}

val with(Searcher& searcher, const val& options) {
  return own(searcher.dictionary().with(dictionary_options(options)));
}
std::size_t size(Searcher& searcher) { return searcher.dictionary().size(); }
bool has(Searcher& searcher, Text word) { return searcher.dictionary().contains(word); }
bool is_common(Searcher& searcher, Text word) { return searcher.dictionary().is_common(word); }
Ladder neighbors(Searcher& searcher, Text word) { return searcher.dictionary().neighbors(word); }

std::size_t length(Searcher& searcher, Text from, Text to, bool free_end) {
  return searcher.length(from, to, {.allow_unlisted_end = free_end});
}

Solution solve(Searcher& searcher, Text from, Text to, const val& options) {
  return searcher.solve(from, to, search_options(options));
}

std::string why_none(Searcher& searcher, Text from, Text to, Text reason) {
  Solution solution{from, to};
  for (const Reason each :
       {Reason::different_lengths, Reason::end_not_listed, Reason::not_connected}) {
    if (name(each) == reason) solution.reason = each;
  }
  return explain(searcher.dictionary(), solution);
}

ShortestLadders shortest(Searcher& searcher, Text from, Text to, bool free_end) {
  return searcher.shortest_ladders(from, to, {.allow_unlisted_end = free_end});
}

std::string count(Searcher& searcher, Text from, Text to, bool free_end) {
  return shortest(searcher, from, to, free_end).count();
}

val all(Searcher& searcher, Text from, Text to, bool free_end, Text offset) {
  return val(std::make_shared<LadderRange>(shortest(searcher, from, to, free_end).all(offset)));
}

val next(LadderRange& range) {
  const Ladder* ladder = range.next();
  return ladder == nullptr ? val::null() : plain(*ladder);
}

val diagram(Searcher& searcher, Text from, Text to, bool free_end) {
  const ShortestLadders ladders = shortest(searcher, from, to, free_end);
  std::vector<Ladder> steps;
  ladders.for_each_step([&](Text a, Text b) { steps.push_back({a, b}); });
  return object("layers", ladders.layers(), "steps", steps);
}

CheckResult judge(Searcher& searcher, const val& ladder, bool free_end) {
  return check(searcher, ladder.isString() ? split_words(text(ladder)) : strings(ladder),
               {free_end});
}

Hint advise(Searcher& searcher, Text from, Text to, bool free_end) {
  return hint(searcher, from, to, {free_end});
}

// Puzzles cross as the lines of a pack, so they have just its keys.
val make_pack(Searcher& searcher, const val& given) {
  GenerateOptions options{.min_par = given["minPar"].as<std::size_t>(),
                          .max_par = given["maxPar"].as<std::size_t>(),
                          .count = given["count"].as<std::size_t>(),
                          .seed = std::stoull(text(given["seed"])),
                          .unique = given["unique"].isTrue(),
                          .to = text(given["to"]),
                          .start_date = text(given["startDate"])};
  if (!given["length"].isUndefined()) options.length = given["length"].as<std::size_t>();
  const Pack pack = generate(searcher.dictionary(), options);
  std::string lines;
  write_pack(pack.puzzles, PackFormat::jsonl, [&](std::string_view piece) { lines += piece; });
  return object("lines", lines, "shortfall", pack.shortfall);
}

std::size_t length_in(Text begin, Text end, const val& words) {
  return static_cast<std::size_t>(ladder_length(begin, end, strings(words)));
}

val versions() { return object("library", version(), "unicode", unicode_version()); }
std::string normal_form(Text word) { return normalize(word); }
Ladder letters_of(Text word) { return letters(word); }
std::vector<std::size_t> changes(Text previous, Text word) {
  return changed_letters(previous, word);
}

}  // namespace

EMSCRIPTEN_BINDINGS(wordladder) {
  using emscripten::function;
  function("versions", Guarded<versions>::call);
  function("normalize", Guarded<normal_form>::call);
  function("letters", Guarded<letters_of>::call);
  function("changedLetters", Guarded<changes>::call);
  function("ladderLength", Guarded<length_in>::call);
  function("english", Guarded<english>::call);
  function("fromWords", Guarded<from_words>::call);
  function("fromFile", Guarded<from_file>::call);

  // Held by shared_ptr, because embind frees those when JavaScript collects them.
  emscripten::class_<LadderRange>("LadderRange")
      .smart_ptr<std::shared_ptr<LadderRange>>("LadderRangePointer")
      .function("next", Guarded<next>::call);
  emscripten::class_<Searcher>("Searcher")
      .smart_ptr<std::shared_ptr<Searcher>>("SearcherPointer")
      .function("with", Guarded<with>::call)
      .function("size", Guarded<size>::call)
      .function("has", Guarded<has>::call)
      .function("isCommon", Guarded<is_common>::call)
      .function("neighbors", Guarded<neighbors>::call)
      .function("length", Guarded<length>::call)
      .function("solve", Guarded<solve>::call)
      .function("explain", Guarded<why_none>::call)
      .function("count", Guarded<count>::call)
      .function("all", Guarded<all>::call)
      .function("diagram", Guarded<diagram>::call)
      .function("check", Guarded<judge>::call)
      .function("hint", Guarded<advise>::call)
      .function("generate", Guarded<make_pack>::call);
}

}  // namespace wordladder::web
