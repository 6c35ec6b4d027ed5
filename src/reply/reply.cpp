#include "reply/reply.hpp"

#include <algorithm>
#include <array>

#include "text/utf8.hpp"

namespace wordladder::detail {

Reply::Reply(const DictionaryState& dictionary, std::string_view text, const PlayOptions& puzzle)
    : dictionary_(dictionary),
      tokens_(tokens_of_reply(text, all_digits(puzzle.from) || all_digits(puzzle.to))) {
  if (!puzzle.from.empty()) from_ = dictionary.parse(puzzle.from);
  if (!puzzle.to.empty()) to_ = dictionary.parse(puzzle.to);
  join_spelled_words();
  drop_remarks();
  facts_.reserve(tokens_.size());
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    const Token& token = tokens_[at];
    if (token.gap == Gap::stop || token.gap == Gap::line) sentences_.emplace_back();
    facts_.push_back(
        {word_if_it_fits(token), cues_at(std::span(tokens_).subspan(at)), sentences_.size() - 1});
    sentences_.back().add(facts_.back().cues);
  }
}

bool Reply::has_rung_length(std::size_t letters) const {
  const std::optional<Word>& end = from_ ? from_ : to_;
  if (end && !dictionary_.moves().changes_length()) return letters == end->size();
  // A lone letter tells what changes.
  return letters > 1 || (from_ && from_->size() == 1) || (to_ && to_->size() == 1);
}

const Word* Reply::word_if_it_fits(const Token& token) {
  const std::string& text = token.text;
  const bool has_a_letter_a_byte =
      dictionary_.lexicon()->rules() == nullptr &&
      std::ranges::all_of(text, [](char c) { return byte_of(c) < 0x80; });
  if (text.empty() || token.is_key || (has_a_letter_a_byte && !has_rung_length(text.size())))
    return nullptr;
  auto& [spelling, word] = *words_.try_emplace(text).first;
  if (!word) word = dictionary_.parse(text);
  return has_rung_length(word->size()) ? &*word : nullptr;
}

// C-O-L-D is a word.
void Reply::join_spelled_words() {
  const std::size_t length = from_ ? from_->size() : 0;
  if (length < 3) return;
  std::size_t kept = 0;
  std::size_t letters = 0;  // Lone ones, at the end of what is kept.
  for (Token& token : tokens_) {
    const bool goes_on = token.gap == Gap::space || token.gap == Gap::dash;
    letters = token.text.size() != 1 ? 0 : (goes_on ? letters : 0) + 1;
    std::swap(tokens_[kept++], token);
    if (letters < length) continue;
    for (; letters > 1; --letters, --kept) tokens_[kept - 2].text += tokens_[kept - 1].text;
    letters = 0;
  }
  tokens_.resize(kept);
}

// Brackets after a rung or an arrow explain it. Others may hold a rung, or a whole ladder.
void Reply::drop_remarks() {
  std::size_t kept = 1;
  for (std::size_t at = 1; at < tokens_.size();) {
    std::size_t close = at;
    while (tokens_[close].in_brackets && (close == at || !tokens_[close].opens_line)) ++close;
    const Token& last = tokens_[kept - 1];
    const Word* const first = close - at > 3 ? word_if_it_fits(tokens_[at]) : nullptr;
    const bool is_ladder = first != nullptr && *first == from_ && tokens_[at + 1].gap != Gap::space;
    const bool is_remark =
        close > at && !is_ladder &&
        (tokens_[at].gap == Gap::arrow ||
         (word_if_it_fits(last) != nullptr &&
          (last.gap != Gap::space || !cues_at(std::array{last, Token()}).has(Cue::everyday))));
    if (is_remark) {
      if (tokens_[at].gap == Gap::arrow) tokens_[close].gap = Gap::arrow;
      at = close;
    }
    for (const std::size_t end = std::max(close, at + 1); at < end; ++at)
      std::swap(tokens_[kept++], tokens_[at]);
  }
  tokens_.resize(kept);
}

bool Reply::is_near(std::size_t a, std::size_t b) const {
  if (!fits(a) || !fits(b)) return false;
  const Word& one = word(a);
  const Word& other = word(b);
  if (one.size() != other.size() || one.size() < 4) return is_step(a, b) || one == other;
  std::size_t changed = 0;
  for (std::size_t i = 0; i < one.size(); ++i) changed += one[i] != other[i] ? 1U : 0U;
  return changed <= 2 || is_step(a, b);
}

}  // namespace wordladder::detail
