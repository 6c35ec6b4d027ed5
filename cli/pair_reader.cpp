#include "pair_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <wordladder/error.hpp>

#include "text/word.hpp"

namespace wordladder::cli {
namespace {

constexpr std::size_t read_size = std::size_t{256} << 10U;
constexpr std::size_t longest_line = std::size_t{1} << 20U;
constexpr std::size_t most_faults = std::size_t{1} << 16U;
constexpr std::size_t most_bytes = std::size_t{32} << 20U;

bool is_separator(char c) { return c == ' ' || c == '\t' || c == ','; }

std::string_view unquoted(std::string_view word) {
  const bool quoted = word.size() > 2 && word.front() == '"' && word.back() == '"';
  return quoted ? word.substr(1, word.size() - 2) : word;
}

}  // namespace

PairReader::PairReader(const InputFile& input, std::size_t most_pairs)
    : input_(input), most_pairs_(most_pairs) {
  buffer_.reserve(most_bytes + read_size);
}

bool PairReader::next(Block& block) {
  block.pairs.clear();
  block.lines.clear();
  block.faults.clear();
  for (;;) {
    if (block.pairs.empty()) {
      buffer_.erase(0, taken_);
      scanned_ -= std::exchange(taken_, 0);
    }
    take_lines(block);
    if (ended_ || is_full(block) || buffer_.size() >= most_bytes) break;
    // A writer that has sent much is worth a short wait: larger blocks share more work.
    const std::chrono::milliseconds patience(block.pairs.size() > 100 ? 20 : 0);
    if (!block.empty() && !input_.is_ready(patience)) break;
    read_more();
  }
  return !block.empty() || !ended_;
}

bool PairReader::is_full(const Block& block) const {
  return block.pairs.size() >= most_pairs_ || block.faults.size() >= most_faults;
}

void PairReader::read_more() {
  const std::size_t size = buffer_.size();
  // Resizing writes zeros, which would dwarf the work of one short line.
  const std::size_t room = size < 4096 ? 4096 : read_size;
  buffer_.resize(size + room);
  buffer_.resize(size + input_.read(&buffer_[size], room));
  ended_ = buffer_.size() == size;
  if (ended_) buffer_ += '\n';
  const bool first = line_ == 0 && !overlong_;
  if (first && (buffer_.starts_with("\xFF\xFE") || buffer_.starts_with("\xFE\xFF") ||
                buffer_.starts_with("\x1F\x8B"))) {
    throw Error(ErrorCode::bad_encoding,
                "pairs must be plain UTF-8 text, and this is UTF-16 or gzip", {input_.name()});
  }
}

void PairReader::take_lines(Block& block) {
  const std::string_view text = buffer_;
  std::size_t at = scanned_;
  for (; at < text.size() && !is_full(block); ++at) {
    if (text[at] != '\n' && text[at] != '\r') continue;
    const bool ends_crlf = after_cr_ && at == taken_ && text[at] == '\n' && !overlong_;
    if (!ends_crlf) add_line(text.substr(taken_, at - taken_), block);
    after_cr_ = text[at] == '\r';
    taken_ = at + 1;
  }
  scanned_ = at;
  if (scanned_ - taken_ > longest_line) {
    overlong_ = true;
    taken_ = scanned_;
  }
}

void PairReader::add_line(std::string_view text, Block& block) {
  if (++line_ == 1 && text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::array<std::string_view, 2> words;
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t begin = at;
    while (at < text.size() && !is_separator(text[at])) ++at;
    if (at > begin && count++ < 2) words[count - 1] = unquoted(text.substr(begin, at - begin));
  }
  const bool too_long = std::exchange(overlong_, false) || text.size() > longest_line;
  if (count == 0 && !too_long) return;
  if (too_long || count != 2) {
    block.faults.push_back({line_, ErrorCode::malformed,
                            too_long ? "the line is past the limit of 1 MiB"
                                     : "expected two words, found " + std::to_string(count)});
    return;
  }
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  for (const std::string_view word : {words[0], words[1]}) {
    if (std::ranges::all_of(word, is_plain)) continue;
    if (const std::optional<Error> error = find_bad_character(word)) {
      block.faults.push_back({line_, error->code(), error->cause()});
      return;
    }
  }
  block.pairs.push_back({words[0], words[1]});
  block.lines.push_back(line_);
}

}  // namespace wordladder::cli
