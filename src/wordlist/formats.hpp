#pragma once

#include <array>

#include "read/layout.hpp"
#include "read/sample.hpp"
#include "wordlist/collector.hpp"

namespace wordladder::detail {

inline constexpr std::array list_fields = {Field{"word", Field::Shape::word, word_headings},
                                           Field{"frequency", Field::Shape::frequency}};

// Only a format that has rows has a syntax.
struct ListLayout {
  InputFormat format = InputFormat::lines;
  Layout rows{};
};

// Applies the rules of docs/word-lists.md to the start of `stream`, and takes nothing from it.
// Throws ErrorCode::ambiguous sooner than guess.
ListLayout choose_layout(TextStream& stream, const ReadOptions& options, const Form& form);

// Their Errors carry a line; the caller adds the file.
void read_rows(TextStream& stream, const Form& form, const Layout& layout, Collector& collector);
void read_lines(TextStream& stream, Collector& collector);
void read_words(TextStream& stream, Collector& collector);
void read_hunspell(TextStream& stream, Collector& collector);
void read_ngrams(TextStream& stream, Collector& collector);
void read_knuth(TextStream& stream, Collector& collector);
void read_sequences(TextStream& stream, Collector& collector);
void read_sounds(TextStream& stream, Collector& collector);

bool is_knuth_entry(std::string_view line);
bool is_pronouncing_dictionary(Lines lines);

}  // namespace wordladder::detail
