#pragma once

#include <optional>
#include <unordered_map>
#include <vector>
#include <wordladder/play.hpp>

#include "dictionary/dictionary_state.hpp"
#include "reply/cues.hpp"

namespace wordladder::detail {

// The words of a reply, by their place from 1, and how each relates to a puzzle. Nothing here asks
// whether a word is listed, so an answer is found without knowing whether it is right.
class Reply {
 public:
  Reply(const DictionaryState& dictionary, std::string_view text, const PlayOptions& puzzle);

  // The place after the last word, which may be asked about like a word.
  [[nodiscard]] std::size_t end() const { return tokens_.size() - 1; }
  [[nodiscard]] const Token& operator[](std::size_t at) const { return tokens_[at]; }
  [[nodiscard]] bool has(std::size_t at, Cue cue) const { return facts_[at].cues.has(cue); }
  [[nodiscard]] bool sentence_has(std::size_t at, Cue cue) const {
    return sentences_[facts_[at].sentence].has(cue);
  }
  [[nodiscard]] bool share_sentence(std::size_t a, std::size_t b) const {
    return facts_[a].sentence == facts_[b].sentence;
  }

  [[nodiscard]] bool knows_start() const { return from_.has_value(); }
  [[nodiscard]] bool knows_goal() const { return to_.has_value(); }
  [[nodiscard]] bool is_start(std::size_t at) const { return fits(at) && word(at) == from_; }
  [[nodiscard]] bool is_goal(std::size_t at) const { return fits(at) && word(at) == to_; }
  // Whether it has the length of a rung.
  [[nodiscard]] bool fits(std::size_t at) const { return facts_[at].word != nullptr; }
  [[nodiscard]] bool is_same(std::size_t a, std::size_t b) const {
    return fits(a) && fits(b) && word(a) == word(b);
  }
  [[nodiscard]] bool is_step(std::size_t a, std::size_t b) const {
    return fits(a) && fits(b) && dictionary_.moves().is_step(word(a), word(b));
  }
  // Whether one could be meant as a step from the other.
  [[nodiscard]] bool is_near(std::size_t a, std::size_t b) const;

 private:
  struct Facts {
    const Word* word = nullptr;  // If it fits.
    Cues cues{};
    std::size_t sentence = 0;
  };

  [[nodiscard]] const Word& word(std::size_t at) const { return *facts_[at].word; }
  [[nodiscard]] bool has_rung_length(std::size_t letters) const;
  const Word* word_if_it_fits(const Token& token);
  void join_spelled_words();
  void drop_remarks();

  const DictionaryState& dictionary_;
  std::optional<Word> from_;
  std::optional<Word> to_;
  std::vector<Token> tokens_;
  std::vector<Facts> facts_;
  std::vector<Cues> sentences_;
  std::unordered_map<std::string, std::optional<Word>> words_;
};

}  // namespace wordladder::detail
