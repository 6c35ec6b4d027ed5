#include "words/radix.hpp"

#include <cassert>
#include <utility>
#include <vector>

namespace wordladder::detail {

void sort_by_digit(Buffer<KeyedRow>& items, Buffer<KeyedRow>& spare, unsigned shift, unsigned bits,
                   Job& job) {
  spare.resize(items.size());
  const Shares shares(items.size(), job);
  const std::size_t digits = std::size_t{1} << bits;
  const std::size_t stride = digits + 32;  // Keeps threads off each other's cache lines.
  std::vector<std::uint32_t> places(shares.count() * stride);

  const auto each_item = [&](const auto& visit) {
    job.parallel_for(shares.count(), [&](std::size_t share, unsigned /*worker*/) {
      std::uint32_t* const own = &places[share * stride];
      const KeyedRow* const end = items.data() + shares.end(share);
      const unsigned low_bits = shift;
      const std::size_t mask = digits - 1;
      for (const KeyedRow* item = items.data() + shares.begin(share); item != end; ++item) {
        visit(*item, own[(item->key >> low_bits) & mask]);
      }
    });
  };

  each_item([](const KeyedRow& /*item*/, std::uint32_t& count) { ++count; });
  std::uint32_t total = 0;
  for (std::size_t digit = 0; digit < digits; ++digit) {
    for (std::size_t share = 0; share < shares.count(); ++share) {
      total += std::exchange(places[share * stride + digit], total);
    }
  }
  each_item([out = spare.data()](KeyedRow item, std::uint32_t& place) { out[place++] = item; });
  items.swap(spare);
}

void sort_by_key(Buffer<KeyedRow>& items, unsigned bits, Job& job) {
  assert(bits == 64 ||
         std::ranges::all_of(items, [&](KeyedRow item) { return item.key >> bits == 0; }));
  const auto by_key = [](const KeyedRow& a, const KeyedRow& b) { return a.key < b.key; };
  if (std::ranges::is_sorted(items, by_key)) return;

  const unsigned widest = items.size() < 4096 ? 6 : 11;
  const unsigned passes = (bits + widest - 1) / widest;
  const unsigned width = (bits + passes - 1) / passes;
  Buffer<KeyedRow> spare;
  for (unsigned shift = 0; shift < bits; shift += width) {
    sort_by_digit(items, spare, shift, width, job);
    job.advance();
  }
}

}  // namespace wordladder::detail
