#include "wordlist/text_stream.hpp"

#include <algorithm>
#include <cstring>
#include <utility>
#include <wordladder/text.hpp>

#include "text/advice.hpp"
#include "text/byte_window.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t sample_bytes = std::size_t{64} << 10U;

}  // namespace

void refuse_as_too_long(std::uint64_t line) {
  throw Error(ErrorCode::limit, "one field is past the limit of 1 MiB", {.line = line});
}

TextStream::TextStream(ByteSource source, std::string encoding)
    : source_(std::move(source)),
      encoding_(std::move(encoding)),
      buffer_(sample_bytes + ByteWindow::size) {
  std::fill_n(buffer_.begin(), ByteWindow::size, '\0');
}

bool TextStream::refill() {
  if (ended_) return false;
  std::memmove(buffer_.data(), &buffer_[begin_], end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  if (end_ + ByteWindow::size == buffer_.size()) buffer_.resize(2 * buffer_.size());
  const std::size_t count = source_(&buffer_[end_], buffer_.size() - ByteWindow::size - end_);
  end_ += count;
  std::fill_n(&buffer_[end_], ByteWindow::size, '\0');
  ended_ = count == 0;
  return !ended_;
}

std::string_view TextStream::sample() {
  while (end_ < sample_bytes && refill()) {
  }
  const std::string_view text = buffered();
  if (ended_) return text;
  std::size_t cut = text.find_last_of("\r\n");
  if (cut == std::string_view::npos || cut < text.size() / 2) cut = text.find_last_of(" \t,;");
  if (cut == std::string_view::npos) {
    for (cut = text.size() - 1; cut > 0 && is_continuation(text[cut]);) --cut;
  }
  return text.substr(0, cut);
}

TextStream::Piece TextStream::read_until(std::string_view stops) {
  const auto is_stop = [&](char c) {
    return c == '\n' || c == '\r' || std::ranges::find(stops, c) != stops.end();
  };
  std::size_t size = 0;
  for (bool more = true; more;) {
    const std::string_view text = buffered();
    while (size < text.size() && !is_stop(text[size])) ++size;
    if (size > max_field_bytes) refuse_as_too_long(line_);
    // One byte past the stop must be at hand too, to tell CR from CRLF.
    more = size + 1 >= text.size() && refill();
  }

  const std::string_view text = buffered().substr(0, size);
  const std::string_view after = buffered().substr(size);
  if (find_invalid_utf8(text) != std::string_view::npos) refuse_encoding();
  const bool line_end = after.empty() || after.front() == '\n' || after.front() == '\r';
  skip(size + std::min<std::size_t>(after.size(), after.starts_with("\r\n") ? 2 : 1),
       line_end ? 1 : 0);
  return {text, line_end ? '\n' : after.front()};
}

void TextStream::refuse_encoding() const {
  throw Error(ErrorCode::bad_encoding,
              "this is not valid " + (encoding_.empty() ? "UTF-8" : escape::terminal(encoding_)) +
                  advice({"name the file's encoding with " + option("encoding") +
                              (encoding_.empty() ? " (such as windows-1252)" : ""),
                          "save it as UTF-8"}),
              {.line = line_});
}

}  // namespace wordladder::detail
