#include "help.hpp"

#include <algorithm>

#include "arguments.hpp"

namespace wordladder::cli {
namespace {

constexpr std::size_t indent = 26;
constexpr std::size_t page_width = 80;

std::string entry(std::string_view name, std::string_view operands, std::string_view help) {
  std::string text = formatted("  {} {}", name, operands);
  text.resize(std::max(text.size() + 1, indent), ' ');
  while (help.size() > page_width - indent) {
    const std::size_t cut = help.rfind(' ', page_width - indent);
    text += formatted("{}\n{:{}}", help.substr(0, cut), "", indent);
    help.remove_prefix(cut + 1);
  }
  return formatted("{}{}\n", text, help);
}

std::string section(std::string_view title, std::span<const Option> options) {
  std::string text = formatted("\n{}:\n", title);
  for (const Option& option : options) text += entry(flag_of(option), option.value, option.help);
  return text;
}

}  // namespace

std::string general_help(std::span<const Command> commands) {
  std::string text =
      "Find, count, set and check word ladders: cold → cord → card → ward → warm.\n\n"
      "Usage: wordladder COMMAND [OPTION]...\n\nCommands:\n";
  for (const Command& command : commands)
    text += entry(command.name, command.operands, command.summary);
  return text +
         "\nExamples:\n"
         "  wordladder solve cold warm\n"
         "  wordladder solve муха слон --words russian.txt\n"
         "  wordladder generate --par 5-7 --count 30 --format html > puzzles.html\n\n"
         "wordladder COMMAND --help lists a command's options; --version names the release.\n"
         "The exit status is 0 for yes, 1 for no, and 2 for bad usage or input.\n";
}

std::string command_help(const Command& command) {
  std::string text =
      formatted("{}.\n\nUsage: wordladder {}{}{} [OPTION]...\n\nExamples:\n", command.summary,
                command.name, command.operands.empty() ? "" : " ", command.operands);
  for (const std::string_view example : command.examples) text += formatted("  {}\n", example);
  text += section("Options", command.options);
  return command.reads_list ? text + section("Word list and rules", list_options()) : text;
}

}  // namespace wordladder::cli
