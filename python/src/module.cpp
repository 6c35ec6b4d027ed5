// wordladder._core: the library's calls by name. The package around it gives them Python's idiom.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "calls.hpp"
#include "convert.hpp"
#include "game.hpp"
#include "game_calls.hpp"
#include "read/decode.hpp"
#include "text/advice.hpp"
#include "unlocked.hpp"

namespace wordladder::python {
namespace {

using bindings::Request;
using Text = std::string_view;

nb::object from_errors(const char* name) {
  return nb::module_::import_("wordladder._errors").attr(name);
}

std::string spell_option(Text option, Text value) {
  std::string spelled;
  locked([&] { spelled = nb::cast<std::string>(from_errors("spell")(option, value)); });
  return spelled;
}

os::Decoder pythons_decoder(const std::string& encoding) {
  std::shared_ptr<nb::object> decode;
  locked([&] {
    nb::object found = nb::module_::import_("wordladder._codecs").attr("decoder_for")(encoding);
    if (found.is_none()) return;
    const auto drop = [](const nb::object* done) { locked([&] { delete done; }); };
    decode = std::shared_ptr<nb::object>(new nb::object(std::move(found)), drop);
  });
  if (!decode) return {};
  return [decode](Text block) {
    std::string text;
    locked([&] {
      const auto piece = nb::cast<nb::bytes>((*decode)(nb::bytes(block.data(), block.size())));
      text.assign(piece.c_str(), piece.size());
    });
    return text;
  };
}

void set_error(const Error& error) try {
  const nb::object raised = from_errors("from_library")(
      to_python(describe(error.spelled(spell_option))), error.system_error());
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
} catch (nb::python_error& interruption) {
  interruption.restore();
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const bindings::WrongType& error) {
    PyErr_SetString(PyExc_TypeError, error.what());
  } catch (const Error& error) {
    locked([&] { set_error(error); });
  }
}

// A dictionary, with searchers for the threads that share it.
class Engine {
 public:
  explicit Engine(Dictionary dictionary) : dictionary_(std::move(dictionary)) {}
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // work(searcher), without the GIL. The GIL guards the idle searchers.
  template <class Work>
  auto with_searcher(const Work& work) {
    if (idle_.empty()) idle_.emplace_back(dictionary_, signals());
    Searcher searcher = std::move(idle_.back());
    idle_.pop_back();
    auto result = unlocked([&] { return work(searcher); });
    idle_.push_back(std::move(searcher));
    return result;
  }

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }

  [[nodiscard]] auto lists() const {
    return std::tuple(dictionary_.list(), dictionary_.options().common,
                      dictionary_.options().never);
  }

 private:
  Dictionary dictionary_;
  std::vector<Searcher> idle_;
};

void make_engine(Engine* place, WordList& words, const WordList* common, const WordList& never,
                 const nb::dict& given) {
  auto options = plumbing::options_from<DictionaryOptions>(Request(from_python(given)));
  options.never = never;
  if (common != nullptr) options.common = *common;
  new (place) Engine(unlocked([&] { return Dictionary(std::move(words), std::move(options)); }));
}

nb::object ask(Engine* engine, Text name, const nb::dict& given,
               const std::optional<nb::callable>& write) {
  const Plain arguments = from_python(given);
  TextSink sink;
  if (write) {
    sink = [&](Text piece) { locked([&] { (*write)(nb::bytes(piece.data(), piece.size())); }); };
  }
  const auto answer = [&](Searcher* searcher) {
    return bindings::answer(name, {Request(arguments), searcher, spell_option, signals(), sink});
  };
  if (engine == nullptr) return to_python(unlocked([&] { return answer(nullptr); }));
  return to_python(engine->with_searcher([&](Searcher& searcher) { return answer(&searcher); }));
}

nb::object ask_calling(Text name, const nb::dict& given, const nb::callable& function) {
  const Plain arguments = from_python(given);
  bindings::Call call{Request(arguments), nullptr, spell_option, signals()};
  call.call_back = [&](const Plain& question) {
    Plain answer;
    locked([&] { answer = from_python(function(to_python(question))); });
    return answer;
  };
  return to_python(unlocked([&] { return bindings::answer(name, call); }));
}

// The one query so quick that named arguments would slow it.
std::size_t length(Engine& engine, Text from, Text to, Text algorithm, bool free_end) {
  const SearchOptions options{parse_algorithm(algorithm), free_end};
  return engine.with_searcher(
      [&](Searcher& searcher) { return searcher.length(from, to, options); });
}

void game_between(SharedGame* place, const Engine& engine, Text from, Text to) {
  new (place) SharedGame(unlocked([&] { return Game(engine.dictionary(), from, to, signals()); }));
}

void game_from(SharedGame* place, const Engine& engine, const nb::dict& given) {
  const Plain state = from_python(given);
  new (place) SharedGame(unlocked(
      [&] { return bindings::open_game(engine.dictionary(), Request(state), signals()); }));
}

// The names of its editions and its files, then the other words and their frequencies.
using Pickled = std::tuple<std::vector<std::string>, std::vector<std::string>,
                           std::vector<std::optional<double>>>;
// No frequency is negative.
constexpr double offensive_mark = -1;
constexpr double sounds_mark = -2;  // The word is followed by a tab and its sounds.

Pickled pickle(const WordList& list) {
  Pickled state{list.builtins(), {}, {}};
  std::ranges::copy(list.names(), std::back_inserter(std::get<0>(state)));
  const auto add = [&](Text word, std::optional<double> frequency) {
    std::get<1>(state).emplace_back(word);
    std::get<2>(state).push_back(frequency);
  };
  list.for_each_entry(add);
  for (const std::string& word : list.marked_offensive()) add(word, offensive_mark);
  for (const auto& [word, sounds] : list.sounds())
    add(plumbing::formatted("{}\t{}", word, sounds), sounds_mark);
  return state;
}

void unpickle(WordList* place, const Pickled& state) {
  const auto& [names, words, frequencies] = state;
  WordList list;
  for (const std::string& name : names)
    name.starts_with("builtin:english") ? list.add_builtin(name) : list.add_name(name);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::optional<double> frequency = frequencies.at(at);
    if (frequency == offensive_mark) {
      list.mark_offensive(words[at]);
    } else if (frequency == sounds_mark) {
      const std::size_t tab = words[at].find('\t');
      list.add_sounds(words[at].substr(0, tab), words[at].substr(tab + 1));
    } else {
      frequency ? list.add(words[at], *frequency) : list.add(words[at]);
    }
  }
  new (place) WordList(std::move(list));
}

void bind_word_list(nb::module_& module) {
  nb::class_<ReadOptions>(module, "ReadOptions")
      .def("__init__", [](ReadOptions* place, const nb::dict& given, bool only_grades) {
        const OptionSpeller speller =
            only_grades ? plumbing::for_grades(spell_option) : spell_option;
        const Plain arguments = from_python(given);
        const Request request(arguments);
        new (place) ReadOptions(plumbing::options_from<ReadOptions>(request, signals(), speller));
        if (request.has("letters")) place->letters = request.comma_list("letters");
      });

  nb::class_<WordList> type(module, "WordList");
  type.def(nb::init<>());
  type.def("__getstate__", pickle).def("__setstate__", unpickle);
  type.def("notes", &WordList::notes);
  type.def("add", nb::overload_cast<Text>(&WordList::add));
  type.def("add_counted", nb::overload_cast<Text, double>(&WordList::add));
  type.def("read_file", [](WordList& list, const nb::bytes& path, const ReadOptions& options) {
    const std::string name(path.c_str(), path.size());
    unlocked([&] { list.read_file(name, options); });
  });
  type.def("read", [](WordList& list, const nb::callable& read, const std::string& name,
                      const ReadOptions& options) {
    std::string pending;
    const auto source = [&](char* buffer, std::size_t size) {
      if (pending.empty()) {
        locked([&] {
          const auto piece = nb::cast<nb::bytes>(read(size));
          pending.assign(piece.c_str(), piece.size());
        });
      }
      const std::size_t given = pending.copy(buffer, size);
      pending.erase(0, given);
      return given;
    };
    unlocked([&] { list.read(source, name, options); });
  });
}

}  // namespace
}  // namespace wordladder::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's signature.
  using namespace wordladder::python;
  nb::set_leak_warnings(false);  // A daemon thread may rightly hold a dictionary at exit.
  nb::register_exception_translator(translate);
  wordladder::plumbing::prefer_decoders(pythons_decoder);
  bind_word_list(module);
  const auto optional = nb::arg().none();
  nb::class_<Stream>(module, "Stream").def("next", [](const Stream& stream) {
    return to_python(unlocked(stream.next));
  });
  nb::class_<Engine>(module, "Engine")
      .def("__init__", make_engine, nb::arg(), optional, nb::arg(), nb::arg())
      .def("lists", &Engine::lists)
      .def("length", length);
  bind_game(module).def("__init__", game_between).def("__init__", game_from);
  module.def("ask_calling", ask_calling);
  module.def("ask", ask, optional, nb::arg(), nb::arg(), nb::arg().none() = nb::none());
}
