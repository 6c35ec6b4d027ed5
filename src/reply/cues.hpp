// What English words and phrases tell of the ladders round them.
#pragma once

#include <cstdint>
#include <span>

#include "reply/tokens.hpp"

namespace wordladder::detail {

enum class Cue : std::uint8_t {
  everyday,   // So usual in a reply that it is seldom a rung.
  leads,      // A rung may follow: "then".
  produces,   // A rung does follow: "gives".
  closes,     // It may follow a rung: "by".
  starts,     // A try begins.
  denies,     // What follows is not reached.
  declares,   // The answer follows.
  doubts,     // What follows replaces what went before.
  aside,      // What follows is an extra.
  rejects,    // The last try is no better than the one before.
  withdraws,  // The last try is no answer.
  gives_up,
  compares,  // It is a better ladder that cannot be found.
  keeps,
  earlier,
};

class Cues {
 public:
  [[nodiscard]] bool has(Cue cue) const { return (bits_ & bit(cue)) != 0; }
  void add(Cue cue) { bits_ |= bit(cue); }
  void add(Cues others) { bits_ |= others.bits_; }

 private:
  static unsigned bit(Cue cue) { return 1U << static_cast<unsigned>(cue); }
  unsigned bits_ = 0;
};

// Of the first token, and of the phrases that start with it. The last token has no text.
Cues cues_at(std::span<const Token> tokens);

}  // namespace wordladder::detail
