#include "read/decode.hpp"

#include <array>
#include <span>
#include <utility>
#include <wordladder/error.hpp>
#include <wordladder/word_list.hpp>

#include "support/input_file.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

using namespace std::string_view_literals;
using Signature = std::pair<std::string_view, std::string_view>;

constexpr std::array byte_order_marks = {
    Signature{"\xFF\xFE\0\0"sv, "UTF-32LE"}, Signature{"\0\0\xFE\xFF"sv, "UTF-32BE"},
    Signature{"\xFF\xFE", "UTF-16LE"},       Signature{"\xFE\xFF", "UTF-16BE"},
    Signature{byte_order_mark, ""},
};

constexpr std::string_view picture = "a picture; type its words into a plain text file";
constexpr std::array other_files = {
    Signature{"pk\x03\x04", "a workbook or a zip archive; save it as CSV or text, or unzip it"},
    Signature{"\xD0\xCF\x11\xE0", "an old workbook or document; save it as CSV or text"},
    Signature{"%pdf", "a PDF; copy its words and save them as plain text"},
    Signature{"\x89png", picture},
    Signature{"\xFF\xD8\xFF", picture},
    Signature{"gif8", picture},
    Signature{"\0\0\0"sv, "a picture or a video; type its words into a plain text file"},
};

constexpr std::string_view web_page = "a web page; download the raw file, or save it as plain text";
constexpr std::array markups = {
    Signature{"<!doctype", web_page},
    Signature{"<html", web_page},
    Signature{"<?xml", "XML; save it as CSV or plain text"},
    Signature{"<svg", picture},
    Signature{"{\\rtf", "rich text (RTF); save it as plain text"},
};

void refuse_by_start(std::string_view head, std::span<const Signature> kinds) {
  for (const auto& [start, kind] : kinds) {
    if (ascii_lower(head.substr(0, start.size())) == start)
      throw Error(ErrorCode::unsupported, formatted("this seems to be {}", kind));
  }
}

Decoders preferred_decoders = nullptr;

ByteSource transcode(ByteSource source, const std::string& encoding) {
  os::Decoder decoder = preferred_decoders == nullptr ? nullptr : preferred_decoders(encoding);
  if (!decoder) decoder = os::decoder_for(encoding);
  if (!decoder) {
    throw Error(ErrorCode::bad_argument,
                formatted("unknown {} {}; common ones are windows-1252, iso-8859-2, gbk and cp932",
                          option("encoding"), quote(encoding)));
  }
  return [source = std::move(source), decoder = std::move(decoder), text = std::string(),
          given = std::size_t{0}, ended = false](char* buffer, std::size_t size) mutable {
    for (; given == text.size() && !ended; given = 0) {
      std::string block(std::size_t{16} << 10U, '\0');
      block.resize(source(block.data(), block.size()));
      text = decoder(block);
      ended = block.empty() || text.find('\xFF') != npos;
    }
    const std::size_t copied = text.copy(buffer, size, given);
    given += copied;
    return copied;
  };
}

}  // namespace

std::string peek(ByteSource& source, std::size_t size) {
  std::string head(size, '\0');
  std::size_t filled = 0;
  std::size_t count = 1;
  for (; filled < size && count > 0; filled += count) {
    // No signature is so short a line, and its writer may be waiting for our answer.
    if (filled > 0 && filled < 4 && head[filled - 1] == '\n') break;
    count = source(head.data() + filled, size - filled);
  }
  head.resize(filled);
  source = [head, ended = count == 0, given = std::size_t{0}, rest = std::move(source)](
               char* buffer, std::size_t room) mutable -> std::size_t {
    // A terminal that has signalled its end must not be asked again.
    if (given == head.size()) return ended ? 0 : rest(buffer, room);
    const std::size_t copied = head.copy(buffer, room, given);
    given += copied;
    return copied;
  };
  return head;
}

ByteSource decode(ByteSource source, std::string& encoding) {
  std::string head = peek(source, 4);
  for (const auto& [mark, name] : byte_order_marks) {
    if (!head.starts_with(mark)) continue;
    encoding = name;
    source(head.data(), mark.size());
    break;
  }
  if (encoding.empty() || !head.starts_with('\0')) refuse_by_start(head, other_files);
  // A pack that we wrote is UTF-8, whatever the files beside it are.
  if (head == "{\"fo" && peek(source, 10) == R"({"format":)") encoding.clear();
  const std::string bare = os::bare_name(encoding);
  if (bare == "utf8" || bare == "utf8sig") encoding.clear();
  // Without a mark, systems differ on which byte comes first.
  if (bare == "utf16" || bare == "utf32") encoding = formatted("UTF-{}LE", bare.substr(3));
  return encoding.empty() ? std::move(source) : transcode(std::move(source), encoding);
}

TextStream open_text(ByteSource source, std::string encoding, std::function<bool()> has_more) {
  // NOLINTNEXTLINE(clang-analyzer-*NewDeleteLeaks): std::function frees it.
  ByteSource text = decode(gunzip(std::move(source), ReadOptions{}.max_bytes), encoding);
  return TextStream(std::move(text), encoding, std::move(has_more));
}

void refuse_markup(std::string_view first_line) { refuse_by_start(first_line, markups); }

void refuse_as_too_large() {
  throw Error(ErrorCode::limit, "the input, once unpacked, is past its size limit" +
                                    advice({"raise " + option("max_bytes"), "use a smaller one"}));
}

}  // namespace wordladder::detail

void wordladder::plumbing::prefer_decoders(Decoders decoders) {
  detail::preferred_decoders = decoders;
}

wordladder::ByteSource wordladder::plumbing::memory_source(std::string_view bytes) {
  return [bytes](char* buffer, std::size_t size) mutable {
    const std::size_t copied = bytes.copy(buffer, size);
    bytes.remove_prefix(copied);
    return copied;
  };
}

std::string wordladder::plumbing::whole_text(ByteSource source, std::string encoding) {
  // NOLINTNEXTLINE(clang-analyzer-*NewDeleteLeaks): std::function frees it.
  return read_whole(
      detail::decode(detail::gunzip(std::move(source), ReadOptions{}.max_bytes), encoding));
}
