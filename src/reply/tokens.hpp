// A reply as its reader sees it: words and what stands between them, with no markup and none of the
// model's private reasoning.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

// Of several marks between two words, the last in this order counts.
enum class Gap : std::uint8_t { space, comma, to, dash, colon, stop, line, arrow };

enum class AnswerMark : std::uint8_t { none, box, tag_opens, tag_closes };

// A word, with what came before it.
struct Token {
  static constexpr std::uint16_t unnumbered = 0xFFFF;

  std::string text{};
  std::uint16_t number = unnumbered;  // Of the list item that it opens.
  Gap gap = Gap::line;
  AnswerMark answer = AnswerMark::none;
  bool opens_line = false;
  bool opens_paragraph = false;
  bool is_stressed = false;  // In bold, quotes or capitals.
  bool in_brackets = false;
  bool is_key = false;  // In JSON.
};

// Takes any bytes. The first token and the last have no text. A cross is the word "✗".
std::vector<Token> tokens_of_reply(std::string_view reply, bool numbers_are_words);

}  // namespace wordladder::detail
