// The rules of one step, for check() and Game alike.
#pragma once

#include <vector>
#include <wordladder/play.hpp>

#include "dictionary/dictionary_state.hpp"

namespace wordladder::detail {

struct Step {
  const Word* previous;  // Null for the first word.
  const Word& word;
  bool is_allowed;  // It is listed, or need not be.
  bool is_repeated;
};

// Adds what is wrong with the word at `index`.
void judge_step(const DictionaryState& dictionary, const Step& step, std::size_t index,
                std::vector<StepProblem>& problems);

}  // namespace wordladder::detail
