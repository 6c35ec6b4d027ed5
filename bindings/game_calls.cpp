#include "game_calls.hpp"

#include "pack/read_pack.hpp"
#include "text/phrases.hpp"

namespace wordladder::bindings {

using namespace plumbing;

namespace {

Plain state_of_game(const Game& game) {
  const GameState state = game.state();
  std::string line;
  write_pack({state.puzzle}, PackFormat::jsonl, [&](std::string_view piece) { line += piece; });
  Plain::List hints_at;
  for (const auto& [word, count] : state.hints_at) hints_at.emplace_back(Plain::List{word, count});
  Plain fields;
  fields.set("puzzle", std::move(line)).set("ladder", state.ladder).set("hints", state.hints);
  return fields.set("hints_at", std::move(hints_at));
}

HintCount hint_count(const Plain& item) {
  const Plain::List& pair = Request::as_list(item);
  if (pair.size() != 2) throw WrongType("expected a word and its number of hints");
  return {Request::as_text(pair[0]),
          static_cast<std::size_t>(Request::as_number(pair[1], "hints_at", 0, SIZE_MAX))};
}

}  // namespace

Game open_game(const Dictionary& dictionary, const Request& request,
               const ProgressCallback& progress) {
  if (!request.has("puzzle"))
    return {dictionary, request.text("from"), request.text("to"), progress};
  std::vector<Puzzle> puzzles = parse_puzzles(request.text("puzzle"), dictionary.options());
  if (puzzles.size() != 1) throw WrongType("expected a puzzle");
  GameState state{std::move(puzzles[0]), request.texts("ladder"),
                  request.number<std::size_t>("hints").value_or(0)};
  if (request.has("hints_at")) {
    for (const Plain& item : request.list("hints_at")) state.hints_at.push_back(hint_count(item));
  }
  return {dictionary, std::move(state), progress};
}

Plain answer(std::string_view name, Game& game, const Request& request) {
  if (name == "play") return describe(game.play(request.text("word")));
  if (name == "undo") return game.undo();
  if (name == "hint") return game.hint();
  if (name == "status") return describe(game);
  if (name == "state") return state_of_game(game);
  throw WrongType(formatted("a game has no call named {}", name));
}

}  // namespace wordladder::bindings
