#pragma once

#include <string>
#include <wordladder/dictionary.hpp>

#include "arguments.hpp"
#include "console.hpp"

namespace wordladder::cli {

// The dictionary that list_options() describe. Readers' notes go to standard error.
// `other_input` is a file that the command will also read, as only one can be standard input.
Dictionary load_dictionary(const Arguments& arguments, Console& console,
                           const std::string& other_input = {});

void note_if_ungraded(const Dictionary& dictionary, Console& console);

}  // namespace wordladder::cli
