#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <wordladder/callbacks.hpp>
#include <wordladder/error.hpp>

#include "support/buffer.hpp"

namespace wordladder::detail {

inline constexpr std::size_t max_field_bytes = std::size_t{1} << 20U;

// A window on text of any size. What is taken from it is checked as UTF-8, and its lines are
// counted, whatever ends them.
class TextStream {
 public:
  // `encoding` is what the text was decoded from, for the error if that failed. A live source,
  // whose writer may be waiting for our answer, comes with a test of whether it has more at once.
  explicit TextStream(ByteSource source, std::string encoding = {},
                      std::function<bool()> has_more = {});

  // The text at hand, unchecked: at least `bytes` of it, or all that is left, or from a live source
  // at least a line. A ByteWindow of zeros follows it.
  std::string_view ahead(std::size_t bytes) {
    while (end_ - begin_ < bytes && refill()) {
    }
    return {&buffer_[begin_], end_ - begin_};
  }
  bool at_end() { return ahead(1).empty(); }
  [[nodiscard]] bool is_live() const { return has_more_ != nullptr; }
  // The first 64 KiB ahead, to the end of a line if that is near, or else of a word.
  std::string_view sample();

  // Lets `parse` remove a field or a row from the front of the text. A view in its result is valid
  // until the next call.
  template <class Parse>
  auto take(const Parse& parse) {
    std::string_view rest = ahead(max_field_bytes + 2);  // NOLINT(misc-const-correctness)
    auto taken = parse(rest);
    pass(end_ - begin_ - rest.size());
    return taken;
  }
  // The same as take(take_line), in a window small enough to stay in the cache.
  std::string_view read_line();
  // Gets past a line that was refused, whatever it holds.
  void skip_line();

  // If it throws, it passes nothing.
  void pass(std::size_t bytes);
  // For a caller that has checked the bytes and counted their lines.
  void skip(std::size_t bytes, std::uint64_t lines) {
    begin_ += bytes;
    line_ += lines;
  }

  // The line of the next byte, from 1.
  [[nodiscard]] std::uint64_t line() const { return line_; }

 private:
  bool refill(bool even_if_it_waits = false);

  ByteSource source_;
  std::string encoding_;
  std::function<bool()> has_more_;
  Buffer<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_ = 1;
  bool ended_ = false;
};

}  // namespace wordladder::detail
