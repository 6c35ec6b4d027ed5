// wordladder._core: the library as it is. The package around it gives it Python's idiom.

#include "engine.hpp"
#include "plain.hpp"
#include "unlocked.hpp"

namespace wordladder::python {
namespace {

using Text = std::string_view;

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    const std::string& file = error.place().file;
    const nb::object raised =
        nb::module_::import_("wordladder._errors")
            .attr("from_library")(error.what(), nb::bytes(file.data(), file.size()),
                                  error.place().line, error.system_error());
    PyErr_SetObject(raised.type().ptr(), raised.ptr());
  }
}

void bind_word_list(nb::module_& module) {
  nb::class_<ReadOptions>(module, "ReadOptions")
      .def("__init__", [](ReadOptions* place, Text format, std::string column, std::string encoding,
                          bool only_lowercase, std::uint64_t max_bytes) {
        new (place) ReadOptions{parse_input_format(format),
                                std::move(column),
                                std::move(encoding),
                                only_lowercase,
                                max_bytes,
                                signals()};
      });

  nb::class_<WordList> type(module, "WordList");
  type.def(nb::init<>());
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
        const nb::gil_scoped_acquire acquire;
        const auto piece = nb::cast<nb::bytes>(read(size));
        pending.assign(piece.c_str(), piece.size());
      }
      const std::size_t given = pending.copy(buffer, size);
      pending.erase(0, given);
      return given;
    };
    unlocked([&] { list.read(source, name, options); });
  });
}

void bind_ladders(nb::module_& module) {
  nb::class_<LadderRange>(module, "LadderRange").def("next", [](LadderRange& range) {
    const Ladder* ladder = unlocked([&] { return range.next(); });
    return ladder == nullptr ? nb::none() : nb::cast(*ladder);
  });

  const auto releasing = nb::call_guard<nb::gil_scoped_release>();
  nb::class_<ShortestLadders>(module, "ShortestLadders")
      .def("count", &ShortestLadders::count, releasing)
      .def("all", &ShortestLadders::all, releasing)
      .def("sample", &ShortestLadders::sample, releasing)
      .def(
          "dot",
          [](const ShortestLadders& ladders) {
            std::string text;
            ladders.write_dot([&](Text piece) { text += piece; });
            return text;
          },
          releasing);
}

void bind_functions(nb::module_& module) {
  module.def("version", version);
  module.def("unicode_version", unicode_version);
  module.def("normalize", normalize);
  module.def("letters", letters);
  module.def("split_words", split_words);
  module.def("move_names", [](Text moves) { return move_names(parse_moves(moves)); });
  module.def("ladder_length", ladder_length, nb::call_guard<nb::gil_scoped_release>());
  module.def("parse_leetcode", [](Text text) {
    const LeetCodeProblem problem = parse_leetcode(text);
    return nb::make_tuple(problem.begin, problem.end, problem.words);
  });
  module.def("write_pack", [](const nb::list& rows, Text format) {
    std::vector<Puzzle> puzzles;
    for (const nb::handle row : rows) puzzles.push_back(puzzle_from(row));
    std::string text;
    write_pack(puzzles, parse_pack_format(format), [&](Text piece) { text += piece; });
    return text;
  });
}

}  // namespace
}  // namespace wordladder::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's signature.
  using namespace wordladder::python;
  nb::set_leak_warnings(false);  // A daemon thread may rightly hold a dictionary at exit.
  nb::register_exception_translator(translate);
  bind_word_list(module);
  bind_ladders(module);
  bind_functions(module);
  bind_engine(module);
}
