#pragma once

#include <wordladder/searcher.hpp>

#include "pack/clue_book.hpp"
#include "pack/ledger.hpp"
#include "pack/read_pack.hpp"

namespace wordladder::detail {

// The one checker. It fills in what a row's puzzle lacks, and adds its problems. `searcher` has the
// row's rules. Says whether the solution is a valid ladder.
bool check_row(PackRow& row, Searcher& searcher, const ClueBook& clues, const Ledger& ledger);

}  // namespace wordladder::detail
