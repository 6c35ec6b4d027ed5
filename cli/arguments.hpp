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

// The OptionSpeller of the command line: "--input-format words".
std::string as_flag(std::string_view option, std::string_view value);

inline std::string flag_of(const Option& option) { return as_flag(option.name, {}); }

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

  // Each file that an option names, after its flag.
  [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& files() const {
    return files_;
  }

  // Those of a struct's options that are given, as Python would give them. It reads their files.
  template <class Options>
  [[nodiscard]] Plain given() const {
    Plain::Record fields;
    for (const auto& [option, set] : declared<Options>()) {
      if (set != nullptr && has(flag_of(option)))
        fields.push_back({std::string(option.name), value_of(option)});
    }
    return fields;
  }
  template <class Options>
  [[nodiscard]] Options options(Console& console) const {
    return options_from<Options>(Request(given<Options>()), console.progress(), as_flag);
  }

  void forbid_together(std::string_view option,
                       std::initializer_list<std::string_view> others) const;
  void require_with(std::string_view option, std::string_view needed) const;

 private:
  void add(const Option& option, const char* value);
  [[nodiscard]] Plain value_of(const Option& option) const;

  std::vector<std::pair<std::string, std::string>> files_;
  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

// The name that `typed` is most likely a slip for, or nothing.
std::string_view closest(std::string_view typed, std::span<const std::string> names);

}  // namespace wordladder::cli
