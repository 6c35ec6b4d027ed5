// Literals in JSON, JavaScript or Python. No JSON library takes the other two's single quotes, bare
// keys and final commas.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/text_stream.hpp"

namespace wordladder::detail {

// A literal, or a cell of a table.
struct Value {  // NOLINT(misc-no-recursion): a tree holds trees.
  // A bare one is a number or a name.
  enum class Kind : std::uint8_t { none, cell, bare, quoted, array, object };

  [[nodiscard]] bool has_items() const { return kind == Kind::array || kind == Kind::object; }
  // Null and an empty cell count as none.
  explicit operator bool() const { return kind != Kind::none; }

  Kind kind = Kind::none;
  std::string text{};
  std::string key{};  // In an object, or the heading of a cell.
  std::vector<Value> items{};
  std::uint64_t line = 0;
};

class LiteralReader {
 public:
  // Within a line, the end of that line is the end of the text.
  explicit LiteralReader(TextStream& stream, bool within_line = false)
      : stream_(stream), within_line_(within_line) {}

  // Skips spaces and comments, and returns the byte after them, or 0 at the end.
  char peek();
  Value read(std::size_t depth = 0);

  // An array or object can also be read piecemeal: its opening, and then each item in turn.
  Value open();
  bool read_item(const Value& opened, Value& item, std::size_t depth = 0);

 private:
  [[noreturn]] void expected(std::string_view what);

  TextStream& stream_;
  bool within_line_;
};

// Where on the first line of `text` an array or object opens, alone or as a value in code; or npos.
std::size_t find_literal(std::string_view text);

// The one literal that `text` is, comments and fences aside. None if it is anything else.
Value whole_literal(std::string_view text);

}  // namespace wordladder::detail
