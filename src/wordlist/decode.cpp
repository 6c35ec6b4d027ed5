#include "wordlist/decode.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <wordladder/error.hpp>

#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "wordlist/sources.hpp"

namespace wordladder::detail {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view magic;
  std::string_view meaning;
};

constexpr std::array byte_order_marks = {
    Signature{"\xFF\xFE\0\0"sv, "UTF-32LE"}, Signature{"\0\0\xFE\xFF"sv, "UTF-32BE"},
    Signature{"\xFF\xFE", "UTF-16LE"},       Signature{"\xFE\xFF", "UTF-16BE"},
    Signature{byte_order_mark, ""},
};

constexpr std::array other_files = {
    Signature{"PK\x03\x04",
              "a workbook (.xlsx, .ods), a document (.docx) or a zip archive; save it as CSV or "
              "plain text, or unzip it"},
    Signature{"PK\x05\x06", "an empty zip archive; give the list as plain text or CSV"},
    Signature{"\xD0\xCF\x11\xE0",
              "an Excel workbook (.xls) or a Word document (.doc); save it as CSV or plain text"},
    Signature{"%PDF-", "a PDF; copy its words and save them as plain text"},
    Signature{"{\\rtf", "a rich text (RTF) document; save it as plain text"},
    Signature{"<?xml ", "XML; save its words as plain text or CSV"},
    Signature{"<!DOCTYPE ", "a web page (HTML); download the raw file, or save it as plain text"},
    Signature{"<!doctype ", "a web page (HTML); download the raw file, or save it as plain text"},
    Signature{"<html", "a web page (HTML); download the raw file, or save it as plain text"},
    Signature{"SQLite format 3", "an SQLite database; export the words as CSV"},
    Signature{"PAR1\x15", "a Parquet table; export the words as CSV"},
    Signature{"\x89PNG", "a PNG image; give the words as plain text"},
    Signature{"\xFF\xD8\xFF", "a JPEG image; give the words as plain text"},
    Signature{"\xFD\x37zXZ", "an xz archive; unpack it to plain text, or use gzip"},
    Signature{"BZh91AY", "a bzip2 archive; unpack it to plain text, or use gzip"},
    Signature{"\x28\xB5\x2F\xFD", "a zstd archive; unpack it to plain text, or use gzip"},
    Signature{"7z\xBC\xAF", "a 7-Zip archive; unpack it to plain text"},
    Signature{"Rar!\x1A", "a RAR archive; unpack it to plain text"},
    Signature{"\x1F\x8B", "gzip inside gzip; unpack it once"},
};

[[noreturn]] void refuse(std::string_view what) {
  throw Error(ErrorCode::unsupported, formatted("this seems to be {}", what));
}

void refuse_known_kinds(std::string_view head) {
  for (const Signature& kind : other_files) {
    if (head.starts_with(kind.magic)) refuse(kind.meaning);
  }
  constexpr std::size_t tar_magic_at = 257;
  if (head.find("ustar", tar_magic_at) == tar_magic_at && head.find('\0') < tar_magic_at) {
    refuse("a tar archive; unpack it to plain text");
  }
}

void refuse_zero_bytes(std::string_view head) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1U : 0U;
  if (zeros[0] + zeros[1] == 0) return;
  if ((zeros[0] == 0 || zeros[1] == 0) && zeros[0] + zeros[1] > head.size() / 32 + 1) {
    throw Error(
        ErrorCode::bad_encoding,
        "this seems to be UTF-16 without a byte order mark" +
            advice({"read it with " + option("encoding", zeros[0] == 0 ? "utf-16le" : "utf-16be"),
                    "save it as UTF-8"}));
  }
  const std::string_view before = head.substr(0, head.find('\0'));
  throw Error(ErrorCode::unsupported,
              "a zero byte: this seems to be a binary file; save the words as plain text or CSV",
              {.line = 1 + static_cast<std::uint64_t>(std::ranges::count(before, '\n'))});
}

bool looks_like_utf8(std::string_view head) {
  head = head.substr(0, head.find_last_of("\r\n"));
  return find_invalid_utf8(head) == std::string_view::npos &&
         std::ranges::any_of(head, is_continuation);
}

}  // namespace

DecodedText decode_text(ByteSource source, std::string encoding) {
  const std::string head = peek(source, 1024);
  refuse_known_kinds(head);

  std::string note;
  const auto* const mark = std::ranges::find_if(
      byte_order_marks, [&](const Signature& known) { return head.starts_with(known.magic); });
  if (mark != byte_order_marks.end()) {
    const std::string_view family = mark->meaning.empty() ? "UTF-8" : mark->meaning.substr(0, 6);
    if (!encoding.empty() && !ascii_lower(encoding).starts_with(ascii_lower(family))) {
      note =
          formatted("read as {}, as its byte order mark says, not as {}", family, quote(encoding));
    }
    encoding = mark->meaning;
    std::array<char, 4> skipped{};
    source(skipped.data(), mark->magic.size());
  } else if (const std::string name = ascii_lower(encoding); name == "utf-8" || name == "utf8") {
    encoding.clear();
  } else if (encoding.empty()) {
    refuse_zero_bytes(head);
  } else if (looks_like_utf8(head)) {
    note = formatted("read as {}, as {} says, but it looks like UTF-8", quote(encoding),
                     option("encoding"));
  }

  if (!encoding.empty()) source = transcode(std::move(source), encoding);
  return {std::move(source), std::move(encoding), std::move(note)};
}

std::string decode_whole(std::string_view bytes) try {
  const bool plain = bytes.starts_with('{');  // A stray zero byte in it is the caller's to report.
  const ByteSource source =
      plain ? memory_source(bytes) : decode_text(memory_source(bytes), "").utf8;
  std::string text;
  std::array<char, 4096> block{};
  while (const std::size_t count = source(block.data(), block.size()))
    text.append(block.data(), count);
  return text;
} catch (const Error& error) {
  throw error.spelled(no_options);
}

}  // namespace wordladder::detail
