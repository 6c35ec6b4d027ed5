#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "console.hpp"
#include "declared.hpp"

namespace wordladder::cli {

class Arguments;

enum class Status : std::uint8_t { yes = 0, no = 1, error = 2 };

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

// One description of a command serves its parser, its help, the manual page and the completions.
struct Command {
  std::string_view name;
  std::string_view operands;
  std::size_t fewest_operands;
  std::size_t most_operands;
  std::string_view summary;
  std::vector<Option> options;
  bool reads_list;  // Whether it also takes list_options().
  std::vector<std::string_view> examples;
  Status (*run)(const Arguments&, Console&);

  [[nodiscard]] std::vector<Option> all_options() const;
};

inline constexpr Option json_option{"json", "", "Print JSON"};

// Each name once, where it is first met.
std::vector<Option> together(std::initializer_list<std::vector<Option>> groups);

const std::vector<Option>& list_options();

Command solve_command();
Command leetcode_command();
Command neighbors_command();
Command words_command();
Command distances_command();
Command fill_command();
Command order_command();
Command batch_command();
Command play_command();
Command check_command();
Command hint_command();
Command generate_command();
Command print_command();
Command audit_command();
Command stats_command();
Command export_command();

inline std::vector<Command> all_commands() {
  return {solve_command(),     leetcode_command(), neighbors_command(), words_command(),
          distances_command(), fill_command(),     order_command(),     batch_command(),
          play_command(),      check_command(),    hint_command(),      generate_command(),
          print_command(),     audit_command(),    stats_command(),     export_command()};
}

}  // namespace wordladder::cli
