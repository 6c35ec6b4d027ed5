#pragma once

#include <cstddef>
#include <vector>

#include "reply/reply.hpp"

namespace wordladder::detail {

// One ladder that a reply puts forward.
struct Try {
  std::vector<std::size_t> rungs{};  // Their places in the reply.
  bool is_set_out = false;           // In a list or a run, and not only in prose.
  bool is_declared = false;          // It is called the answer.
  bool is_correction = false;        // A doubt comes between it and the try before.
  bool is_aside = false;
  bool is_rejected = false;
  bool is_withdrawn = false;
};

// Hears the tries in order, and keeps the one that the writer stands by. It goes by what is said
// about each, and never by which is right.
class Finalist {
 public:
  explicit Finalist(const Reply& reply) : reply_(reply) {}

  void hear(Try next);
  void declare() { kept_.is_declared = true; }
  void clear() { kept_ = {}; }
  // A ladder that stops short still earns its good start.
  void give_up() { kept_.is_withdrawn = true; }

  // The place of the last word that put it forward.
  [[nodiscard]] std::size_t last_said() const { return last_said_; }
  [[nodiscard]] Ladder answer() const;

 private:
  [[nodiscard]] bool starts_well(const Try& each) const;
  [[nodiscard]] bool is_whole(const Try& each) const;
  [[nodiscard]] bool repeats_kept(const Try& next) const;
  [[nodiscard]] bool has_new_word(const Try& next) const;
  [[nodiscard]] bool replaces_kept(const Try& next) const;

  const Reply& reply_;
  Try kept_;
  std::size_t last_said_ = 0;
};

// Further back than this, a try is not searched for a word, so that the time stays linear.
inline constexpr std::size_t most_rungs_recalled = 64;

}  // namespace wordladder::detail
