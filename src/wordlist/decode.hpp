#pragma once

#include <string>
#include <string_view>
#include <wordladder/callbacks.hpp>

namespace wordladder::detail {

struct DecodedText {
  ByteSource utf8;
  std::string encoding;  // What it was decoded from; empty for UTF-8.
  std::string note;      // A doubt to pass on to the user, or empty.
};

// Turns a file's bytes into UTF-8, by its byte order mark or else by `encoding`.
// Refuses a file that is not text, saying what it seems to be.
DecodedText decode_text(ByteSource source, std::string encoding);

// For a small input held in memory, with no encoding to name: follows any byte order mark.
std::string decode_whole(std::string_view bytes);

}  // namespace wordladder::detail
