// The library's calls by name. src/engine.d.ts declares them, and src/ gives them their public
// shape.

#include <emscripten/bind.h>

#include "calls.hpp"
#include "convert.hpp"
#include "game_calls.hpp"
#include "parts.hpp"

namespace wordladder::web {
namespace {

using bindings::Request;

struct Session {
  Searcher searcher;
  OptionSpeller speller;
};

struct Match {
  Game game;
  OptionSpeller speller;
};

OptionSpeller speller_from(const val& spell) {
  return [spell](std::string_view option, std::string_view value) {
    return to_text(spell(from_text(std::string(option)), from_text(std::string(value))));
  };
}

val as_value(const Error& error, const OptionSpeller& speller) {
  const val fields = to_javascript(describe(error.spelled(speller)), speller);
  return val::global("Object").call<val>("assign", val::global("Error").new_(), fields);
}

// A C++ exception must not unwind through JavaScript, so it comes back as a value.
template <class Work>
val guarded(const OptionSpeller& speller, const Work& work) try {
  try {
    return work();
  } catch (const Error& error) {
    return as_value(error, speller);
  } catch (const MissingPart&) {
    return as_value(
        {ErrorCode::unsupported, "this needs the built-in English, which is not loaded"}, speller);
  } catch (const bindings::WrongType& error) {
    return val::global("TypeError").new_(from_text(error.what()));
  }
} catch (const std::exception&) {  // bad_alloc or length_error. Reporting it must take no memory.
  return val::global("RangeError").new_();
}

val answer(Searcher* searcher, const OptionSpeller& speller, const val& name, const val& given) {
  return guarded(speller, [&] {
    const Plain arguments = from_javascript(given);
    const bindings::Call call{Request(arguments), searcher, speller};
    return to_javascript(bindings::answer(to_text(name), call), speller);
  });
}

val ask(const val& name, const val& given, const val& spell) {
  return answer(nullptr, speller_from(spell), name, given);
}

val ask_calling(const val& name, const val& given, const val& spell, const val& function) {
  const OptionSpeller speller = speller_from(spell);
  return guarded(speller, [&] {
    const Plain arguments = from_javascript(given);
    bindings::Call call{Request(arguments), nullptr, speller};
    call.call_back = [&](const Plain& question) {
      return from_javascript(function(to_javascript(question, speller)));
    };
    return to_javascript(bindings::answer(to_text(name), call), speller);
  });
}

val ask_session(Session& session, const val& name, const val& given) {
  return answer(&session.searcher, session.speller, name, given);
}

// The one query so quick that named arguments would slow it.
val length(Session& session, const val& from, const val& to, bool free_end) {
  return guarded(session.speller, [&] {
    return val(
        session.searcher.length(to_text(from), to_text(to), {.allow_unlisted_end = free_end}));
  });
}

val open_match(Session& session, const val& given) {
  return guarded(session.speller, [&] {
    const Plain arguments = from_javascript(given);
    Game game = bindings::open_game(session.searcher.dictionary(), Request(arguments));
    return val(std::make_shared<Match>(Match{std::move(game), session.speller}));
  });
}

val ask_match(Match& match, const val& name, const val& given) {
  return guarded(match.speller, [&] {
    const Plain arguments = from_javascript(given);
    return to_javascript(bindings::answer(to_text(name), match.game, Request(arguments)),
                         match.speller);
  });
}

val next(const Stream& stream) {
  return guarded(stream.speller, [&] { return to_javascript(stream.next(), stream.speller); });
}

DictionaryOptions rules_from(const val& given) {
  const Plain arguments = from_javascript(given);
  const Request request(arguments);
  auto options = plumbing::options_from<DictionaryOptions>(request);
  const auto list_of = [&](std::string_view name) {
    if (!std::holds_alternative<std::string>(request[name].value()))
      return WordList(request.texts(name));
    WordList list;
    list.add_builtin(request.text(name));
    return list;
  };
  if (request.has("common")) options.common = list_of("common");
  options.never = list_of("never");
  options.threads = 1;
  return options;
}

void add_source(WordList& list, const val& source, const OptionSpeller& speller,
                const std::string& letters = {}) {
  if (source.isString()) {
    list.add_builtin(to_text(source));
    return;
  }
  if (source["words"].isUndefined()) {
    const Plain arguments = from_javascript(source["options"]);
    const Request request(arguments);
    auto options = plumbing::options_from<ReadOptions>(request, {}, speller);
    options.letters = letters;
    list.read(to_source(source["bytes"]), request.text("name"), options);
    return;
  }
  const val frequencies = source["frequencies"];
  const val words = source["words"];
  for (std::size_t index = 0, count = words["length"].as<std::size_t>(); index < count; ++index) {
    const std::string word = to_text(words[index]);
    if (frequencies.isUndefined()) {
      list.add(word);
    } else {
      list.add(word, frequencies[index].as<double>());
    }
  }
}

val session_of(Dictionary dictionary, const OptionSpeller& speller) {
  return val(std::make_shared<Session>(Session{Searcher(std::move(dictionary)), speller}));
}

val open_session(const val& sources, const val& options, const val& spell) {
  const OptionSpeller speller = speller_from(spell);
  return guarded(speller, [&] {
    DictionaryOptions rules = rules_from(options);
    WordList list;
    for (const val& source : emscripten::vecFromJSArray<val>(sources))
      add_source(list, source, speller, rules.letters);
    val opened = val::object();
    opened.set("notes", to_javascript(list.notes(), speller));
    opened.set("session", session_of(Dictionary(std::move(list), std::move(rules)), speller));
    return opened;
  });
}

val with(Session& session, const val& options, const val& spell) {
  const OptionSpeller speller = speller_from(spell);
  return guarded(speller, [&] {
    return session_of(session.searcher.dictionary().with(rules_from(options)), speller);
  });
}

val supply(const val& name, const val& text) {
  return guarded({}, [&] {
    if (part_if_supplied(to_text(name)).empty()) supply_part(to_text(name), to_text(text));
    return val::null();
  });
}

val missing() { return from_text(take_missing_part()); }

}  // namespace

EMSCRIPTEN_BINDINGS(wordladder) {
  emscripten::function("ask", ask);
  emscripten::function("askCalling", ask_calling);
  emscripten::function("supply", supply);
  emscripten::function("missing", missing);
  emscripten::function("open", open_session);
  // Held by shared_ptr, because embind frees those when JavaScript collects them.
  emscripten::class_<Stream>("Stream")
      .smart_ptr<std::shared_ptr<Stream>>("StreamPointer")
      .function("next", next);
  emscripten::class_<Match>("Match")
      .smart_ptr<std::shared_ptr<Match>>("MatchPointer")
      .function("ask", ask_match);
  emscripten::class_<Session>("Session")
      .smart_ptr<std::shared_ptr<Session>>("SessionPointer")
      .function("ask", ask_session)
      .function("length", length)
      .function("game", open_match)
      .function("with", with);
}

}  // namespace wordladder::web
