#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>
#include <wordladder/batch.hpp>

#include "console.hpp"

namespace wordladder::cli {

// Reads lines of two words in blocks of bounded size. A block ends early when the writer pauses,
// so a program that sends one pair and waits gets its answer.
class PairReader {
 public:
  struct Block {
    std::vector<WordPair> pairs;       // A line that is not a pair is here as two empty words.
    std::vector<std::uint64_t> lines;  // For each pair.
    std::vector<std::pair<std::size_t, std::string>> faults;  // By index into `pairs`, ascending.
  };

  PairReader(const InputFile& input, std::size_t most_pairs);

  // The words stay valid until the next call. False at the end of the input.
  bool next(Block& block);

 private:
  void read_more();
  void take_lines(Block& block);
  void add_line(std::string_view text, Block& block);

  const InputFile& input_;
  std::size_t most_pairs_;
  std::string buffer_;  // Never reallocated, as a block points into it.
  std::size_t taken_ = 0;
  std::size_t scanned_ = 0;
  std::uint64_t line_ = 0;
  bool ended_ = false;
  bool after_cr_ = false;
  bool overlong_ = false;
};

}  // namespace wordladder::cli
