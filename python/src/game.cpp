#include "game.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "convert.hpp"
#include "game_calls.hpp"

namespace wordladder::python {
namespace {

// The fields of a Turn in order, as naming them would take longer than the move.
nb::tuple play(SharedGame& shared, const nb::str& word) {
  std::string_view text;
  if (!nb::try_cast(word, text)) text = "\xFF";  // A lone surrogate is refused like a bad byte.
  const Turn turn = shared.with_game([&](Game& game) { return game.play(text); });
  const auto fault = turn.fault ? std::optional(name(*turn.fault)) : std::nullopt;
  return nb::make_tuple(turn.accepted, turn.solved, turn.steps_left, fault, turn.message);
}

nb::object ask_game(SharedGame& shared, std::string_view name) {
  const Plain nothing = Plain::Record();
  return to_python(shared.with_game(
      [&](Game& game) { return bindings::answer(name, game, plumbing::Request(nothing)); }));
}

}  // namespace

nb::class_<SharedGame> bind_game(nb::module_& module) {
  return nb::class_<SharedGame>(module, "Game").def("play", play).def("ask", ask_game);
}

}  // namespace wordladder::python
