#include "load.hpp"

#include <algorithm>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "play/typed.hpp"
#include "read/decode.hpp"
#include "text/advice.hpp"

namespace wordladder::cli {
namespace {

WordList read_lists(const std::vector<std::string>& paths, const ReadOptions& options,
                    Console& console, bool may_be_empty = false) {
  WordList list;
  for (const std::string& path : paths) {
    try {
      if (path == "-") {
        const InputFile input = open_input(path);
        list.read(input.source(), input.name(), options);
      } else {
        list.read_file(path, options);
      }
    } catch (const Error& error) {
      if (!may_be_empty || error.code() != ErrorCode::empty_list) throw;
      console.note(error.what());
    }
  }
  for (const std::string& note : list.notes()) console.note(note);
  return list;
}

void refuse_shared_pipe(const Arguments& arguments, const std::string& other_input) {
  std::vector pipes{os::pipe_at(other_input)};
  for (const auto& [flag, path] : arguments.files()) {
    const auto pipe = pipes.emplace_back(os::pipe_at(path));
    if (!pipe || std::ranges::count(pipes, pipe) == 1) continue;
    throw UsageError(
        formatted("{} can be read only once; give {} a file",
                  pipe == os::pipe_at("-") ? "standard input" : "the pipe " + quote(path), flag));
  }
}

void check_combinations(const Arguments& arguments, const std::string& other_input) {
  const bool reads_file =
      !std::ranges::all_of(arguments.all("--words"),
                           [](const std::string& path) { return path.starts_with("builtin:"); });
  for (const char* option : {"--input-format", "--column"}) {
    if (arguments.has(option) && !reads_file)
      throw UsageError(formatted("{} needs --words with a file", option));
  }
  refuse_shared_pipe(arguments, other_input);
  if (other_input.empty() && arguments.files().empty())
    arguments.require_with("--encoding", "--words");
  if (!arguments.has("--common") && !arguments.has("--never"))
    arguments.require_with("--max-bytes", "--words");
  arguments.require_with("--index-bytes", "--index");
}

}  // namespace

std::string encoding_of(const std::string& path, const Arguments& arguments) {
  return path == "-" && arguments.has("--words") ? "" : arguments.text("--encoding");
}

AuditOptions pack_options(const Arguments& arguments, Console& console, std::string name) {
  auto options = arguments.options<AuditOptions>(console);
  options.name = std::move(name);
  options.on_note = [&console](std::string_view note) { console.note(note); };
  return options;
}

Ladder read_operands(const Arguments& arguments, const Dictionary& dictionary, bool all_listed) {
  if (operand_input(arguments).empty())
    return read_arguments(dictionary, arguments.operands(), all_listed);
  const std::string text = whole_text(open_input("-").source(), encoding_of("-", arguments));
  return all_listed ? read_ladder(dictionary, text) : read_scrambled(dictionary, text);
}

void note_if_ungraded(const Dictionary& dictionary, Only wanted, Console& console) {
  if (dictionary.can_tell(wanted)) return;
  console.note(wanted == Only::clean ? "this list marks no word as offensive, so every word counts "
                                       "as clean; for English, give --common builtin:english"
                                     : "this list has no grades, so every word counts as common, "
                                       "however rare or rude; to do better, give "
                                       "--common builtin:english for English, --common FILE, or "
                                       "--common-top N if it has frequencies");
}

Dictionary load_dictionary(const Arguments& arguments, Console& console,
                           const std::string& other_input) {
  check_combinations(arguments, other_input);
  auto options = arguments.options<DictionaryOptions>(console);
  auto reading = arguments.options<ReadOptions>(console);
  reading.letters = options.letters;
  const ReadOptions grading{.encoding = reading.encoding,
                            .max_bytes = reading.max_bytes,
                            .progress = reading.progress,
                            .speller = for_grades(as_flag)};
  if (arguments.has("--common"))
    options.common = read_lists(arguments.all("--common"), grading, console);
  options.never = read_lists(arguments.all("--never"), grading, console, true);
  if (!arguments.has("--words")) return Dictionary::english(std::move(options));

  os::start_heap_on_huge_pages();
  Dictionary dictionary(read_lists(arguments.all("--words"), reading, console), std::move(options));
  for (const std::string& note : dictionary.notes(as_flag)) console.note(note);
  note_if_ungraded(dictionary, dictionary.options().only, console);
  return dictionary;
}

}  // namespace wordladder::cli
