#pragma once

#include <mutex>
#include <wordladder/game.hpp>

#include "unlocked.hpp"

namespace wordladder::python {

// A game that threads may share.
class SharedGame {
 public:
  explicit SharedGame(Game game) : game_(std::move(game)) {}

  // work(game), without the GIL.
  template <class Work>
  auto with_game(const Work& work) {
    return unlocked([&] {
      const std::scoped_lock one_at_a_time(mutex_);
      return work(game_);
    });
  }

 private:
  Game game_;
  std::mutex mutex_;
};

nb::class_<SharedGame> bind_game(nb::module_& module);

}  // namespace wordladder::python
