#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <wordladder/callbacks.hpp>
#include <wordladder/error.hpp>

#include "support/buffer.hpp"

namespace wordladder::detail {

inline constexpr std::size_t max_field_bytes = std::size_t{1} << 20U;

[[noreturn]] void refuse_as_too_long(std::uint64_t line);

// Hands out checked UTF-8 in bounded pieces, and counts lines, whatever ends them.
class TextStream {
 public:
  struct Piece {
    std::string_view text;  // Valid until the next call.
    char stop;              // '\n' for any line end, and for the end of the text.
  };

  // `encoding` is what the text was decoded from, for the error if that failed.
  explicit TextStream(ByteSource source, std::string encoding = {});

  // The start of the text, for choosing a format. Call it before reading anything.
  std::string_view sample();
  [[nodiscard]] bool sample_is_whole() const { return ended_; }

  bool at_end() { return begin_ == end_ && !refill(); }
  // The next byte; '\n' at the end of the text.
  char peek() { return at_end() ? '\n' : buffer_[begin_]; }

  // Reads up to the next of `stops` or the end of the line, and passes over that.
  Piece read_until(std::string_view stops);
  std::string_view read_line() { return read_until({}).text; }

  // The bytes at hand, unchecked. A ByteWindow of zeros follows them.
  [[nodiscard]] std::string_view buffered() const { return {&buffer_[begin_], end_ - begin_}; }
  void skip(std::size_t bytes, std::uint64_t lines = 0) {
    begin_ += bytes;
    line_ += lines;
  }

  // The line of the next byte, from 1.
  [[nodiscard]] std::uint64_t line() const { return line_; }

  [[noreturn]] void refuse_encoding() const;

 private:
  bool refill();

  ByteSource source_;
  std::string encoding_;
  Buffer<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_ = 1;
  bool ended_ = false;
};

}  // namespace wordladder::detail
