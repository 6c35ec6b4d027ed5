// Between the library's plain data and JavaScript's, where the names of fields are in camelCase.
#pragma once

#include <emscripten/val.h>

#include <wordladder/plain.hpp>

namespace wordladder::web {

using emscripten::val;

// The JavaScript class for a Plain::Stream.
struct Stream {
  Plain::Stream next;
  OptionSpeller speller;  // For its errors.
};

val to_javascript(const Plain& data, const OptionSpeller& speller);

// `value` must have been through portable() in src/values.ts.
Plain from_javascript(const val& value);

}  // namespace wordladder::web
