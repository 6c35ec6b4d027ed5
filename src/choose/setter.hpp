#pragma once

#include <map>
#include <string>

#include "choose/candidate.hpp"
#include "choose/chain_search.hpp"
#include "choose/end_rules.hpp"
#include "pack/rules.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

// Makes the puzzle between two words, in the brief's style, and as unlike its others as it can.
class Setter {
 public:
  using Outcome = Candidate::Outcome;

  Setter(const Brief& brief, Random& random);

  // Both words must be accepted.
  Outcome set(const Ends& ends);
  // For a fair pair. None if an editor would query each ladder that it tries.
  std::optional<Puzzle> set_fresh(const Ends& ends);
  // It is marked as a chain if the brief asks for those, or if it is over par.
  Puzzle set_chain(const Ladder& chain, const std::string& theme = {});
  // For a row that the setter wrote, which nothing has checked. It keeps its rules, its date, its
  // theme and its other keys, and its solution too, unless a note says why not.
  Outcome set_own(const PackRow& row, Sentences& notes);

 private:
  // Where each pair has been set, and each end that may not come again. Words are folded.
  struct Used {
    std::map<FoldedEnds, Place> pairs;
    std::map<std::u32string, Place> ends;
  };

  Outcome noted(Outcome outcome);
  Used& used_under(const Dictionary& rules);
  std::string pair_fault(const Puzzle& pair, const Dictionary& dictionary);
  Outcome set_ladder(const PackRow& row, Searcher& searcher, Sentences& notes);
  Outcome set_chain_between(const Puzzle& own, Searcher& searcher);
  std::string ways_to_set(const PackRow& row);
  ChainSearch& chain_search(const Puzzle& own, const Dictionary& dictionary);

  const Brief& brief_;
  Random& random_;
  Ledger ledger_;
  Searcher searcher_;
  Rulebook rulebook_;
  std::map<const Graph*, ChainSearch> chain_searches_;
  std::map<std::string, Used> used_;  // By letter rules, which decide what is the same word.
};

}  // namespace wordladder::detail
