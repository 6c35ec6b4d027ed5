// What is typed or piped into a front end, which parses none of it itself.
#pragma once

#include <functional>
#include <optional>
#include <wordladder/batch.hpp>
#include <wordladder/error.hpp>

namespace wordladder::plumbing {

// A ladder that the shell has split. Words that need not be listed are taken as they were typed,
// unless something separates them.
Ladder read_arguments(const Dictionary& dictionary, const Ladder& arguments, bool all_listed);

// The words and patterns for order(), written as a ladder may be.
Ladder read_scrambled(const Dictionary& dictionary, std::string_view text);

// The rungs for fill(), typed in one line, where _ is a blank too.
Ladder read_patterns(std::string_view text);

Ladder split_at_commas(std::string_view text);

// Gives each line, trimmed, as soon as it has come, and nothing at the end. One that is not text is
// given as a byte that no word can hold. `has_more` is as for_each_pair has it.
using TypedLines = std::function<std::optional<std::string>()>;
TypedLines typed_lines(ByteSource source, std::string encoding, std::function<bool()> has_more);

struct PairLine {
  std::uint64_t number;
  WordPair pair;
  ErrorCode code{};
  std::string_view fault{};  // Empty if the line is a pair.
};

// Visits each line as soon as it has come, until `visit` returns false. `has_more` says whether
// reading `source` would return at once.
void for_each_pair(const ByteSource& source, const std::string& encoding,
                   const std::function<bool()>& has_more, const TextSink& note,
                   const std::function<bool(const PairLine&)>& visit);

}  // namespace wordladder::plumbing
