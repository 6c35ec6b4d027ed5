#include <algorithm>
#include <exception>
#include <new>
#include <span>
#include <wordladder/wordladder.hpp>

#include "arguments.hpp"
#include "console.hpp"
#include "help.hpp"

namespace wordladder::cli {
namespace {

[[noreturn]] void refuse_command(std::span<const Command> commands, std::span<char* const> words) {
  const std::string_view typed = words[0];
  if (typed.starts_with('-')) {
    throw UsageError("unknown option " + quote(typed) +
                     "; the command comes first, as in: wordladder solve cold warm");
  }
  std::vector<std::string> names;
  for (const Command& command : commands) names.emplace_back(command.name);
  std::string meant(closest(typed, names));
  const bool two_words =
      words.size() > 1 && words[1][0] != '-' && (words.size() == 2 || words[2][0] == '-');
  if (two_words) {
    const std::string solve = "solve " + escape::terminal(typed) + " " + escape::terminal(words[1]);
    meant = meant.empty() ? solve : meant + "\" or \"wordladder " + solve;
  }
  throw UsageError("unknown command " + quote(typed) +
                   (meant.empty() ? "" : "; did you mean \"wordladder " + meant + "\"?"));
}

Status show_version(Console& console) {
  console << "wordladder " << version() << " (Unicode " << unicode_version() << ")\n";
  return Status::yes;
}

Status dispatch(std::span<char* const> words, Console& console, std::string& help_topic) {
  const std::vector<Command> commands = all_commands();
  if (words.empty()) {
    console.note("a command is needed.\n\n" + general_help(commands));
    return Status::error;
  }
  const std::string_view first = words[0];
  if (first == "--version") return show_version(console);
  const bool wants_help = first == "--help" || first == "-h" || first == "help";
  if (wants_help && words.size() == 1) {
    console << general_help(commands);
    return Status::yes;
  }

  if (wants_help) words = words.subspan(1);
  const auto command = std::ranges::find(commands, words[0], &Command::name);
  if (command == commands.end()) refuse_command(commands, words);
  help_topic = std::string(command->name) + " ";
  if (!wants_help) {
    const Arguments arguments(*command, words);
    if (arguments.has("--version")) return show_version(console);
    if (!arguments.has("--help")) return command->run(arguments, console);
  }
  console << command_help(*command);
  return Status::yes;
}

Status run(std::span<char* const> words) {
  Console console;
  std::string help_topic;
  try {
    Status status = Status::error;
    std::exception_ptr failure;
    try {
      status = dispatch(words, console, help_topic);
    } catch (...) {
      failure = std::current_exception();
    }
    // What was found before a failure is shown before it.
    console.clear_progress();
    console.flush();
    if (failure) std::rethrow_exception(failure);
    return status;
  } catch (const UsageError& error) {
    console.note(formatted("{}\nSee wordladder {}--help.",
                           with_code({ErrorCode::bad_argument, error.what()}), help_topic));
  } catch (const Error& error) {
    console.note(with_code(error.spelled(as_flag)));
  } catch (const std::bad_alloc&) {
    console.note(with_code({ErrorCode::limit, "out of memory"}));
  } catch (const std::exception& error) {
    console.note(error.what());
  }
  return Status::error;
}

}  // namespace
}  // namespace wordladder::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only if a note cannot be made.
int main(int count, char** words) {
  return static_cast<int>(wordladder::cli::run(wordladder::os::start_program(count, words)));
}
