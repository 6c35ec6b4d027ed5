#pragma once

#include "pack/read_pack.hpp"

namespace wordladder::detail {

// Throws Error if it has none.
std::vector<PackRow> rows_of_pack(const DictionaryOptions& rules, std::string_view pack,
                                  const AuditOptions& options, Sentences& notes);

// As read_puzzles(), for rows that have been read.
std::vector<Puzzle> completed_puzzles(const Dictionary& dictionary, std::vector<PackRow> rows,
                                      const AuditOptions& options, Sentences notes);

}  // namespace wordladder::detail
