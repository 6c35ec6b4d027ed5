#include "load.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "heap.hpp"
#include "puzzle/typed.hpp"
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

std::vector<std::string> avoided_words(const Arguments& arguments) {
  std::vector<std::string> words;
  for (const std::string& list : arguments.all("--avoid")) {
    std::ranges::move(split_at_commas(list), std::back_inserter(words));
  }
  return words;
}

// What a path is, if reading it uses it up. A pipe has many names, such as - and /dev/stdin.
std::optional<std::pair<dev_t, ino_t>> pipe_at(const std::string& path) {
  struct stat status{};
  const bool found =
      (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0;
  const bool is_pipe = found && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
  if (path != "-" && !is_pipe) return {};
  return std::pair(status.st_dev, status.st_ino);
}

void refuse_shared_pipe(const Arguments& arguments, const std::string& other_input) {
  std::vector pipes{pipe_at(other_input)};
  for (const char* option :
       {"--words", "--common", "--never", "--theme", "--pairs", "--exclude", "--clues"}) {
    for (const std::string& path : arguments.all(option)) {
      const auto pipe = pipes.emplace_back(pipe_at(path));
      if (!pipe || std::ranges::count(pipes, pipe) == 1) continue;
      throw UsageError(
          formatted("{} can be read only once; give {} a file",
                    pipe == pipe_at("-") ? "standard input" : "the pipe " + quote(path), option));
    }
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
  arguments.forbid_together("--common", {"--common-top"});
  refuse_shared_pipe(arguments, other_input);
  if (!arguments.has("--common") && !arguments.has("--never")) {
    if (other_input.empty() && !arguments.has("--theme") && !arguments.has("--pairs") &&
        !arguments.has("--clues") && !arguments.has("--exclude"))
      arguments.require_with("--encoding", "--words");
    arguments.require_with("--max-bytes", "--words");
  }
}

}  // namespace

Ladder read_operands(const Arguments& arguments, const Dictionary& dictionary, bool all_listed) {
  if (operand_input(arguments).empty())
    return read_arguments(dictionary, arguments.operands(), all_listed);
  return read_ladder(dictionary, whole_text(open_input("-").source()));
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
  DictionaryOptions options{.moves = parse_moves(arguments.text("--moves", "substitute")),
                            .common_top = arguments.number("--common-top", 1),
                            .avoid = avoided_words(arguments),
                            .threads = static_cast<unsigned>(std::min<std::uint64_t>(
                                arguments.number("--threads", 1).value_or(0), 1024))};

  if (arguments.has("--only")) options.only = parse_only(arguments.text("--only"));
  arguments.require_with("--index-bytes", "--index");
  options.letters = arguments.text("--letters");
  options.index = arguments.has("--index");
  options.index_bytes = arguments.number("--index-bytes").value_or(options.index_bytes);

  ReadOptions reading{.encoding = arguments.text("--encoding"),
                      .progress = console.progress(),
                      .speller = for_grades(as_flag)};
  reading.max_bytes = arguments.number("--max-bytes", 1).value_or(reading.max_bytes);
  if (arguments.has("--common"))
    options.common = read_lists(arguments.all("--common"), reading, console);
  options.never = read_lists(arguments.all("--never"), reading, console, true);
  if (!arguments.has("--words")) return Dictionary::english(std::move(options));

  use_huge_pages();
  reading.format = parse_input_format(arguments.text("--input-format", "auto"));
  reading.speller = as_flag;
  reading.column = arguments.text("--column");
  reading.only_lowercase = arguments.has("--only-lowercase");
  Dictionary dictionary(read_lists(arguments.all("--words"), reading, console), std::move(options));
  for (const std::string& note : dictionary.notes(as_flag)) console.note(note);
  note_if_ungraded(dictionary, dictionary.options().only, console);
  return dictionary;
}

}  // namespace wordladder::cli
