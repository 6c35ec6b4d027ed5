// One reader for each format. Their Errors carry a line; the caller adds the file.
#pragma once

#include <string_view>

#include "wordlist/collector.hpp"
#include "wordlist/layout.hpp"
#include "wordlist/text_stream.hpp"

namespace wordladder::detail {

// With `whole_lines`, a line is a word whatever it holds. Without, odd lines are reported.
void read_lines(TextStream& stream, bool whole_lines, Collector& collector);
void read_words(TextStream& stream, Collector& collector);
void read_definitions(TextStream& stream, Collector& collector);
void read_table(TextStream& stream, const Layout& layout, Collector& collector);
void read_json(TextStream& stream, std::string_view column, Collector& collector);
void read_hunspell(TextStream& stream, Collector& collector);
void read_knuth(TextStream& stream, Collector& collector);

bool is_knuth_entry(std::string_view line);

}  // namespace wordladder::detail
