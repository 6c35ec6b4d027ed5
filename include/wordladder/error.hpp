#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/callbacks.hpp>
#include <wordladder/plain.hpp>

namespace wordladder {

enum class ErrorCode : std::uint8_t {
  bad_argument,  ///< Options that make no sense, alone or together.
  bad_word,      ///< An empty word, or one with a control character.
  unreadable,    ///< The system could not open or read a file.
  bad_encoding,  ///< Bytes that are not text in the expected encoding.
  malformed,     ///< Text that breaks the rules of its format.
  ambiguous,     ///< A file with more than one plausible reading.
  empty_list,    ///< A file with no words.
  unsupported,   ///< A workbook, zip, PDF or web page, or a pack from a later release.
  limit,         ///< A size limit or a search budget was passed.
  cancelled,     ///< The progress callback asked to stop.
};

/// The enumerator's own name.
[[nodiscard]] std::string_view name(ErrorCode code) noexcept;

/// Where in the input a fault lies.
struct Place {
  std::string file{};      ///< Empty when the input was not a file.
  std::uint64_t line = 0;  ///< From 1; 0 when no single line is at fault.
};

/// One way to read what is ambiguous.
struct Choice {
  std::string
      option{};  ///< The option to set, such as "column"; empty if the file must be changed.
  std::string value{};
  std::string example{};  ///< For a column, its top cell.
};

[[nodiscard]] Plain describe(const Choice& choice);

/// The one exception the library throws, apart from std::bad_alloc.
/// what() reads "file:line: cause" and is safe to print on a terminal.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, std::string cause, Place place = {}, int system_error = 0);

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  [[nodiscard]] const Place& place() const noexcept { return place_; }
  /// The errno behind ErrorCode::unreadable, else 0.
  [[nodiscard]] int system_error() const noexcept { return system_error_; }

  /// The options that the message names, as an OptionSpeller is given them.
  [[nodiscard]] const std::vector<std::string>& options() const noexcept { return options_; }
  /// The readings to choose from, where the input allows several.
  [[nodiscard]] const std::vector<Choice>& choices() const noexcept { return choices_; }
  [[nodiscard]] Error with(std::vector<Choice> choices) const;
  /// The same error in a front end's words. Spelling it a second time changes nothing.
  [[nodiscard]] Error spelled(const OptionSpeller& speller) const;
  /// The same error at another place.
  [[nodiscard]] Error at(Place place) const;

 private:
  ErrorCode code_;
  std::string cause_;
  Place place_;
  int system_error_;
  std::string unspelled_;
  std::vector<std::string> options_;
  std::vector<Choice> choices_;
};

[[nodiscard]] Plain describe(const Error& error);

}  // namespace wordladder
