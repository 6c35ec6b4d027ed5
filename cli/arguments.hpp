#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"

namespace wordladder::cli {

// What followed a command's name. Every complaint is a UsageError that names the option.
class Arguments {
 public:
  // `words` starts with the command's name.
  Arguments(const Command& command, std::span<char* const> words);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] bool has(std::string_view option) const { return values_.contains(option); }
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
  [[nodiscard]] std::string text(std::string_view option, std::string_view otherwise = {}) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option,
                                                    std::uint64_t least = 0) const;

  void forbid_together(std::string_view option,
                       std::initializer_list<std::string_view> others) const;
  void require_with(std::string_view option, std::string_view needed) const;

 private:
  void add(const Option& option, const char* value);

  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

std::uint64_t parse_number(std::string_view option, std::string_view text, std::uint64_t least);

// The OptionSpeller of the command line: "--input-format words".
std::string as_flag(std::string_view option, std::string_view value);

// The name that `typed` is most likely a slip for, or nothing.
std::string_view closest(std::string_view typed, std::span<const std::string_view> names);

}  // namespace wordladder::cli
