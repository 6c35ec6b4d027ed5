// Byte sources that chain: file → gunzip → transcode. Their Errors carry no place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <wordladder/callbacks.hpp>

namespace wordladder::detail {

// `bytes` must outlive the source.
ByteSource memory_source(std::string_view bytes);

// Returns the first `size` bytes, or all if there are fewer. `source` will still give them.
std::string peek(ByteSource& source, std::size_t size);

bool is_gzip(std::string_view head);

// May refuse early a stream that will unpack to more than `max_bytes`.
ByteSource gunzip(ByteSource packed, std::uint64_t max_bytes);

// Gives UTF-8. A bad sequence becomes the byte 0xFF, for TextStream to refuse with its line.
ByteSource transcode(ByteSource source, const std::string& encoding);

[[noreturn]] void refuse_as_too_large();

}  // namespace wordladder::detail
