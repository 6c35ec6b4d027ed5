// Bytes to text, by sources that chain: file → gunzip → decode. Their Errors carry no place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <wordladder/callbacks.hpp>

#include "read/text_stream.hpp"
#include "system/system.hpp"

namespace wordladder::plumbing {

// For an answer or a LeetCode problem.
std::string whole_text(ByteSource source, std::string encoding = {});

// `bytes` must outlive the source.
ByteSource memory_source(std::string_view bytes);

// Lets a front end decode what its language has a name for. To be called once, before any reading.
using Decoders = os::Decoder (*)(const std::string& encoding);
void prefer_decoders(Decoders decoders);

}  // namespace wordladder::plumbing

namespace wordladder::detail {

// Returns the first `size` bytes, or all if there are fewer, or a first line of up to three.
// `source` will still give them.
std::string peek(ByteSource& source, std::size_t size);

bool is_gzip(ByteSource& source);

// Leaves other bytes as they are. May refuse early what will unpack to more than `max_bytes`.
ByteSource gunzip(ByteSource source, std::uint64_t max_bytes);

// Gives UTF-8. A byte order mark replaces `encoding`, which is left empty for UTF-8.
ByteSource decode(ByteSource source, std::string& encoding);

// Both steps. `has_more` is for a live source.
TextStream open_text(ByteSource source, std::string encoding = {},
                     std::function<bool()> has_more = {});

// Throws Error if the first line of a text shows it to be RTF, XML or a web page.
void refuse_markup(std::string_view first_line);

[[noreturn]] void refuse_as_too_large();

}  // namespace wordladder::detail
