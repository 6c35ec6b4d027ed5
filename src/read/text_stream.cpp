#include "read/text_stream.hpp"

#include <algorithm>
#include <cstring>
#include <utility>
#include <wordladder/text.hpp>

#include "read/sample.hpp"
#include "text/advice.hpp"
#include "text/byte_window.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

constexpr std::size_t sample_bytes = std::size_t{64} << 10U;

TextStream::TextStream(ByteSource source, std::string encoding, std::function<bool()> has_more)
    : source_(std::move(source)),
      encoding_(std::move(encoding)),
      has_more_(std::move(has_more)),
      buffer_(sample_bytes + ByteWindow::size) {}

bool TextStream::refill(bool even_if_it_waits) {
  const std::string_view at_hand(&buffer_[begin_], end_ - begin_);
  if (ended_ || (is_live() && !even_if_it_waits && at_hand.find('\n') != npos && !has_more_()))
    return false;
  if (end_ + ByteWindow::size == buffer_.size()) {
    if (begin_ < end_ / 4) buffer_.resize(2 * buffer_.size());
    std::memmove(buffer_.data(), &buffer_[begin_], end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  const std::size_t count = source_(&buffer_[end_], buffer_.size() - ByteWindow::size - end_);
  end_ += count;
  std::fill_n(&buffer_[end_], ByteWindow::size, '\0');
  ended_ = count == 0;
  return !ended_;
}

std::string_view TextStream::sample() {
  while (end_ - begin_ < sample_bytes && content_lines(ahead(1), 1).empty() && refill(true)) {
  }
  const std::string_view text = ahead(sample_bytes).substr(0, sample_bytes);
  if (text.size() < sample_bytes) return text;
  std::size_t cut = text.find_last_of("\r\n");
  if (cut == npos || cut < sample_bytes / 2) cut = text.find_last_of(" \t,;");
  for (cut = std::min(cut, sample_bytes - 1); cut > 0 && is_continuation(text[cut]);) --cut;
  return text.substr(0, cut);
}

std::string_view TextStream::read_line() {
  for (std::size_t wanted = 256;; wanted *= 2) {
    const std::string_view at_hand = ahead(wanted);
    std::string_view rest = at_hand;
    const std::string_view text = take_line(rest);
    if (rest.empty() && !at_hand.ends_with('\n') && !ended_ && text.size() <= max_field_bytes)
      continue;
    const std::size_t bytes = at_hand.size() - rest.size();
    if (bytes > max_field_bytes || find_invalid_utf8(text) != npos) pass(bytes);  // It throws.
    skip(bytes, bytes > text.size() ? 1 : 0);
    return text;
  }
}

void TextStream::skip_line() {
  while (!at_end() && !is_one_of(buffer_[begin_], "\r\n")) ++begin_;
  read_line();
}

void TextStream::pass(std::size_t bytes) {
  if (bytes > max_field_bytes) {
    throw Error(ErrorCode::limit, "one field is past the limit of 1 MiB", {.line = line_});
  }
  std::uint64_t line = line_;
  for (std::string_view rest(&buffer_[begin_], bytes); !rest.empty();) {
    const char32_t point = take_point(rest);
    if (point > '\r' && point != not_utf8) continue;
    if (point == '\n' || (point == '\r' && buffer_[begin_ + bytes - rest.size()] != '\n')) ++line;
    if (point != not_utf8) continue;
    throw Error(ErrorCode::bad_encoding,
                "this is not valid " + (encoding_.empty() ? "UTF-8" : escape::terminal(encoding_)) +
                    advice({"give " + option("encoding") + " the one that it was saved in",
                            "save it as plain text in UTF-8"}),
                {.line = line});
  }
  skip(bytes, line - line_);
}

}  // namespace wordladder::detail
