#include <array>
#include <wordladder/searcher.hpp>

namespace wordladder {

std::string_view name(Reason reason) noexcept {
  constexpr std::array names = {"different_lengths", "end_not_listed", "not_connected", "no_fit",
                                "dead_end"};
  return names[static_cast<std::size_t>(reason)];
}

std::string_view name(Side side) noexcept { return side == Side::forward ? "forward" : "backward"; }

Plain describe(const TraceLevel& level) {
  Plain fields;
  fields.set("side", name(level.side)).set("level", level.level);
  fields.set("frontier", level.frontier).set("visited", level.visited);
  return fields;
}

Plain describe(const Solution& solution) {
  Plain fields;
  fields.set("from", solution.from).set("to", solution.to);
  fields.set("length", solution.length())
      .set("steps", solution.steps())
      .set("ladder", solution.ladder);
  fields.set("uncommon", solution.uncommon).set("offensive", solution.offensive);
  if (solution.reason) fields.set("reason", name(*solution.reason));
  if (!solution.patterns.empty()) fields.set("patterns", solution.patterns);
  if (solution.trace)
    fields.set("trace", solution.trace->levels).set("visited", solution.trace->visited);
  if (solution.cost) fields.set("cost", solution.cost);
  return fields;
}

Plain describe_cheapest(const Solution& solution) {
  return describe(solution).set("cost", solution.cost);
}

Plain describe(const std::vector<Distance>& distances) {
  Plain::Map steps;
  steps.reserve(distances.size());
  for (const Distance& distance : distances) steps.push_back({distance.word, distance.steps});
  return steps;
}

Plain describe(LadderRange ladders, std::optional<std::uint64_t> limit, ProgressCallback progress) {
  return Plain([ladders = std::move(ladders), limit, progress = std::move(progress),
                taken = std::uint64_t{0}]() mutable {
    const Ladder* const ladder = taken == limit ? nullptr : ladders.next(progress);
    if (ladder == nullptr) return Plain();
    ++taken;
    return Plain(*ladder);
  });
}

}  // namespace wordladder
