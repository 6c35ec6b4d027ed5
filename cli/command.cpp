#include "command.hpp"

#include <algorithm>

namespace wordladder::cli {

std::vector<Option> together(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> all;
  for (const std::vector<Option>& group : groups) {
    for (const Option& option : group) {
      if (std::ranges::count(all, option.name, &Option::name) == 0) all.push_back(option);
    }
  }
  return all;
}

const std::vector<Option>& list_options() {
  static const std::vector<Option> options =
      together({{{"words", "FILE",
                  "The word list (default: builtin:english); repeat to merge; - is standard input",
                  "", true}},
                without(options_in<ReadOptions>(), "affixes"),
                without(options_in<DictionaryOptions>(), "index index_bytes")});
  return options;
}

std::vector<Option> Command::all_options() const {
  return reads_list ? together({options, list_options()}) : options;
}

}  // namespace wordladder::cli
