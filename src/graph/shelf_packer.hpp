#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "graph/packing.hpp"
#include "support/buffer.hpp"
#include "support/job.hpp"
#include "wordlist/entries.hpp"

namespace wordladder::detail {

// The printed forms that differ from the folded ones, by ascending index.
using Spellings = std::vector<std::pair<std::uint32_t, std::string>>;

// A shelf's entries, folded and packed, still in their own order and with their duplicates.
struct PackedShelf {
  Alphabet alphabet;
  Packing packing;
  Buffer<Limb> limbs;
  Spellings spellings;
};

PackedShelf pack_shelf(const Shelf& shelf, std::size_t length, Job& job);

}  // namespace wordladder::detail
