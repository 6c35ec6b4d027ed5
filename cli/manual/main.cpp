// Writes the manual page and the shell completions from the commands' own descriptions.
// Usage: wordladder_manual FOLDER

#include <fstream>
#include <string>
#include <wordladder/wordladder.hpp>

#include "arguments.hpp"

namespace wordladder::cli {
namespace {

using Commands = std::vector<Command>;

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

std::string roff(std::string_view text) {
  return replaced(replaced(text, '-', "\\-"), '\'', "\\(aq");
}

// Every shell reads this as one word.
std::string single_quoted(std::string_view text) {
  return "'" + replaced(text, '\'', "'\\''") + "'";
}

bool takes_file(const Command& command) {
  return command.operands == "[FILE]" || command.operands == "PACK";
}

void write_options(std::ostream& out, const std::vector<Option>& options) {
  for (const Option& option : options) {
    out << ".TP\n\\fB" << roff(flag_of(option)) << "\\fR \\fI" << roff(option.value) << "\\fR\n"
        << roff(option.help) << ".\n";
  }
}

void write_manual(std::ostream& out, const Commands& commands) {
  out << R"(.TH WORDLADDER 1 "" "wordladder )" << version() << R"(" "User Commands"
.SH NAME
wordladder \- find, count, set and check word ladders
.SH SYNOPSIS
\fBwordladder\fR \fICOMMAND\fR [\fIOPTION\fR]...
.SH DESCRIPTION
A ladder is a chain of distinct words that changes one letter a step.
Every word after the first must be in the word list.
Its length counts words; its steps are one fewer; par is the steps of a shortest ladder.
.SH COMMANDS
)";
  for (const Command& command : commands) {
    out << ".SS " << command.name << " " << command.operands << "\n"
        << roff(command.summary) << ".\n";
    write_options(out, command.options);
    out << ".PP\n.nf\n";
    for (const std::string_view example : command.examples) out << "$ " << roff(example) << "\n";
    out << ".fi\n";
  }
  out << ".SH WORD LIST AND RULES\nEvery command but \\fBleetcode\\fR takes these.\n";
  write_options(out, list_options());
  out << ".SH EXIT STATUS\n0 for yes, 1 for no (no ladder, a failed check), 2 for bad usage or "
         "input.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf not empty, turns colour off.\n";
}

void write_bash(std::ostream& out, const Commands& commands) {
  out << "_wordladder() {\n  local words=\n  case ${COMP_WORDS[1]}:$3 in\n    *:\"$1\") "
         "words='--help --version";
  for (const Command& command : commands) out << " " << command.name;
  out << "' ;;\n";
  for (const Command& command : commands) {
    std::string names = "--help";
    for (const Option& option : command.all_options()) {
      names.append(" ").append(flag_of(option));
      if (option.value.empty()) continue;
      out << "    " << command.name << ":" << flag_of(option) << ") words='" << option.choices
          << "' ;;\n";
    }
    out << "    " << command.name << ":*) [[ $2 == -* ]] && words='" << names << "' ;;\n";
  }
  out << "  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\n"
         "complete -o default -F _wordladder wordladder\n";
}

void write_zsh(std::ostream& out, const Commands& commands) {
  out << "#compdef wordladder\nif (( CURRENT == 2 )); then\n  local -a names=(\n";
  for (const Command& command : commands) {
    out << "    " << single_quoted(std::string(command.name).append(":").append(command.summary))
        << "\n";
  }
  out << "  )\n  _describe command names\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase "
         "$words[1] in\n";
  for (const Command& command : commands) {
    out << "  " << command.name << ") _arguments --help";
    for (const Option& option : command.all_options()) {
      std::string spec = option.repeats ? "*" : "";
      spec.append(flag_of(option))
          .append("[")
          .append(replaced(option.help, ':', "\\:"))
          .append("]");
      if (!option.value.empty()) spec.append(":").append(option.value).append(":");
      if (option.value == "FILE") spec += "_files";
      if (!option.choices.empty()) spec.append("(").append(option.choices).append(")");
      out << " \\\n    " << single_quoted(spec);
    }
    out << (takes_file(command) ? " '*:file:_files'" : " '*:word:'") << " ;;\n";
  }
  out << "esac\n";
}

void write_fish(std::ostream& out, const Commands& commands) {
  for (const Command& command : commands) {
    out << "complete -c wordladder -f -n __fish_use_subcommand -a " << command.name << " -d "
        << single_quoted(command.summary) << "\n";
    const std::string start =
        "complete -c wordladder -n '__fish_seen_subcommand_from " + std::string(command.name) + "'";
    if (!takes_file(command)) out << start << " -f\n";
    for (const Option& option : command.all_options()) {
      out << start << " -l " << flag_of(option).substr(2) << " -d " << single_quoted(option.help);
      if (!option.value.empty()) out << (option.value == "FILE" ? " -r -F" : " -x");
      if (!option.choices.empty()) out << " -a '" << option.choices << "'";
      out << "\n";
    }
  }
}

}  // namespace
}  // namespace wordladder::cli

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  using namespace wordladder::cli;
  if (count != 2) return 2;
  const auto write = [&](const char* name, void (*writer)(std::ostream&, const Commands&)) {
    std::ofstream file(std::string(arguments[1]) + "/" + name);
    writer(file, all_commands());
    return file.flush().good();
  };
  const bool written = write("wordladder.1", write_manual) &&
                       write("wordladder.bash", write_bash) && write("_wordladder", write_zsh) &&
                       write("wordladder.fish", write_fish);
  return written ? 0 : 1;
}
