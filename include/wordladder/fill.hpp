#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include <wordladder/ladders.hpp>

namespace wordladder {

struct FillOptions {
  bool allow_unlisted_end = false;
  /// How many words may be tried. Past it the search throws Error with ErrorCode::limit,
  /// so "no fit" is always a proof.
  std::uint64_t budget = 20'000'000;
  ProgressCallback progress{};
};

/// A ladder with one word for each rung, preferring common words; else Reason::no_fit.
/// In a rung, `?` or `.` is any letter. Throws Error if the rungs' lengths cannot fit together.
[[nodiscard]] Solution fill(const Dictionary& dictionary, const std::vector<std::string>& rungs,
                            const FillOptions& options = {});

/// Every ladder that fits the rungs, in code point order. `options.progress` is used only until
/// this returns; LadderRange::next takes its own.
[[nodiscard]] LadderRange fill_all(const Dictionary& dictionary,
                                   const std::vector<std::string>& rungs,
                                   const FillOptions& options = {});

/// Each order of `words` that is a ladder, once, with its lesser end first, in code point order.
/// The words need not be listed. One with `?` or `.` is a pattern, for any listed word that fits.
[[nodiscard]] LadderRange order(const Dictionary& dictionary, const std::vector<std::string>& words,
                                const FillOptions& options = {});

}  // namespace wordladder
