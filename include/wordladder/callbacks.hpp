#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace wordladder {

struct Progress {
  std::string_view stage;  ///< For people, such as "linking words"; the wording may change.
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< 0 when unknown.
};

/// Called often during long work, always on the thread that asked for the work.
/// Return false to stop: the call then throws Error with ErrorCode::cancelled.
/// It must not use the dictionary that is being worked on.
using ProgressCallback = std::function<bool(const Progress&)>;

/// Fills `buffer` with up to `size` bytes and returns how many; 0 means the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Receives streamed output, piece by piece.
using TextSink = std::function<void(std::string_view)>;

/// Writes an option as a front end's user would set it. `option` is a name such as "input_format",
/// and `value` may be empty. An empty result means that the user cannot set it, and advice that
/// needs it is then left out. With no speller, options are named as in C++.
using OptionSpeller = std::function<std::string(std::string_view option, std::string_view value)>;

}  // namespace wordladder
