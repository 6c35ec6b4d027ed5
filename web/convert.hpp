// Between the library's plain data and JavaScript's, where the names of fields are in camelCase.
#pragma once

#include <emscripten/val.h>

#include <wordladder/callbacks.hpp>
#include <wordladder/plain.hpp>

namespace wordladder::web {

using emscripten::val;

// The JavaScript class for a Plain::Stream.
struct Stream {
  Plain::Stream next;
  OptionSpeller speller;  // For its errors.
};

// Text crosses only through these. embind's own way writes at address 0 when memory has run out.
val from_text(const std::string& text);
std::string to_text(const val& string_or_bytes);
// `bytes` is a Uint8Array, which stays where it is.
ByteSource to_source(const val& bytes);

val to_javascript(const Plain& data, const OptionSpeller& speller);

// `value` must have been through portable() in src/values.ts.
Plain from_javascript(const val& value);

}  // namespace wordladder::web
