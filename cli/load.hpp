#pragma once

#include <string>
#include <wordladder/play.hpp>

#include "arguments.hpp"
#include "console.hpp"

namespace wordladder::cli {

// The dictionary that list_options() describe. Readers' notes go to standard error.
// `other_input` is a file that the command will also read, as only one can be standard input.
Dictionary load_dictionary(const Arguments& arguments, Console& console,
                           const std::string& other_input = {});

// For an operand. A program that pipes words in writes UTF-8, whatever the list was saved in.
std::string encoding_of(const std::string& path, const Arguments& arguments);

// Its notes go to standard error.
AuditOptions pack_options(const Arguments& arguments, Console& console, std::string name = {});

// The words of a ladder, from the operands, or from standard input for "-" alone.
Ladder read_operands(const Arguments& arguments, const Dictionary& dictionary, bool all_listed);
inline std::string operand_input(const Arguments& arguments) {
  return arguments.operands() == Ladder{"-"} ? "-" : "";
}

// Says so if nothing tells the wanted words from the rest. load_dictionary does it for --only.
void note_if_ungraded(const Dictionary& dictionary, Only wanted, Console& console);

}  // namespace wordladder::cli
