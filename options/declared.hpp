// The library's options by name. One row in declared.cpp gives an option its flag, its help and its
// completions on the command line, and has Python and JavaScript read it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "request.hpp"

namespace wordladder::plumbing {

struct Option {
  std::string_view name;  // In snake_case.
  // A placeholder, or empty for a flag. It tells the command line what is typed: N or S for a
  // number, A[-B] for a range, FILE or PACK for a path, and anything else for text.
  std::string_view value;
  std::string_view help;
  std::string_view choices{};  // Separated by spaces, for shell completion.
  bool repeats = false;
};

template <class Options>
struct Declared {
  Option option;
  // Called only if it is given. Null for a word list, of which each front end has its own kinds.
  void (*set)(Options& options, const Request& request, std::string_view name);
};

// For each of the library's structs of options.
template <class Options>
std::span<const Declared<Options>> declared();

// All but those named in `but`, which is separated by spaces.
std::vector<Option> without(std::vector<Option> options, std::string_view but);

template <class Options>
std::vector<Option> options_in() {
  std::vector<Option> all;
  for (const Declared<Options>& each : declared<Options>()) all.push_back(each.option);
  return all;
}

// What holds where nothing is given.
template <class Options>
Options defaults_for(const Request& /*request*/) {
  return {};
}
template <>
GenerateOptions defaults_for(const Request& request);

template <class Options>
Options options_from(const Request& request, const ProgressCallback& progress = {},
                     const OptionSpeller& speller = {}) {
  auto options = defaults_for<Options>(request);
  for (const auto& [option, set] : declared<Options>()) {
    if (set != nullptr && request.has(option.name)) set(options, request, option.name);
  }
  if constexpr (requires { options.progress; }) options.progress = progress;
  if constexpr (requires { options.speller; }) options.speller = speller;
  return options;
}

// Throws Error if any is given for a format that is no sheet.
SheetOptions sheet_options_from(const Request& request, PackFormat format);

inline constexpr Option unlisted_end_option{"allow_unlisted_end", "",
                                            "The last word need not be in the list"};

}  // namespace wordladder::plumbing
