#include "plain.hpp"

namespace wordladder::python {

nb::tuple plain(const TraceLevel& level) {
  return nb::make_tuple(name(level.side), level.level, level.frontier, level.visited);
}

nb::tuple plain(const Solution& solution) {
  const auto reason = solution.reason ? std::optional(name(*solution.reason)) : std::nullopt;
  nb::object trace = nb::none();
  if (solution.trace)
    trace = nb::make_tuple(plain(solution.trace->levels), solution.trace->visited);
  return nb::make_tuple(solution.from, solution.to, solution.ladder, reason, solution.cost, trace);
}

nb::tuple plain(const Distance& distance) { return nb::make_tuple(distance.word, distance.steps); }

nb::tuple plain(const StepProblem& problem) {
  return nb::make_tuple(problem.index, name(problem.kind), problem.message);
}

nb::tuple plain(const CheckResult& result) {
  return nb::make_tuple(result.ladder, result.steps, result.par, plain(result.problems));
}

nb::tuple plain(const Hint& hint) {
  return nb::make_tuple(hint.solution.steps(), hint.next, hint.clues);
}

nb::tuple plain(const Puzzle& puzzle) {
  return nb::make_tuple(puzzle.from, puzzle.to, move_names(puzzle.moves), puzzle.par,
                        puzzle.solution, puzzle.count, puzzle.difficulty, puzzle.date);
}

nb::tuple plain(const Pack& pack) { return nb::make_tuple(plain(pack.puzzles), pack.shortfall); }

nb::tuple plain(const PackProblem& problem) {
  return nb::make_tuple(problem.line, name(problem.kind), problem.message);
}

nb::tuple plain(const AuditResult& result) {
  return nb::make_tuple(result.puzzles, plain(result.problems));
}

nb::tuple plain(const Stats& stats) {
  return nb::make_tuple(stats.words, stats.edges, stats.components, stats.isolated,
                        stats.largest_component, stats.max_degree);
}

Puzzle puzzle_from(nb::handle fields) {
  const auto text = [&](int index) { return nb::cast<std::string>(fields[index]); };
  return {.from = text(0),
          .to = text(1),
          .moves = parse_moves(text(2)),
          .par = nb::cast<std::size_t>(fields[3]),
          .solution = nb::cast<Ladder>(fields[4]),
          .count = text(5),
          .difficulty = nb::cast<unsigned>(fields[6]),
          .date = text(7)};
}

}  // namespace wordladder::python
