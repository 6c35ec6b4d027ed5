#include "pack/layers.hpp"

#include <algorithm>
#include <map>

namespace wordladder::detail {

Layers::Layers(const DictionaryState& dictionary, const ShortestLadders& ladders) {
  std::map<std::string, std::size_t> places;
  const auto layers = ladders.layers();
  for (std::size_t rung = 0; rung < layers.size(); ++rung) {
    for (const std::string& word : layers[rung]) {
      places[word] = stops_.size();
      stops_.push_back({dictionary.parse(word), rung});
    }
  }
  ladders.for_each_step([&](const std::string& from, const std::string& to) {
    stops_[places.at(to)].before.push_back(places.at(from));
  });
}

unsigned Layers::count(const Fits& fits) const {
  std::vector<unsigned> ways;
  for (const Stop& stop : stops_) {
    unsigned sum = stop.rung == 0 ? 1 : 0;
    for (const std::size_t place : stop.before) sum = std::min(sum + ways[place], 2U);
    ways.push_back(sum > 0 && fits(stop.rung, stop.word) ? sum : 0);
  }
  return ways.back();
}

Ladder Layers::cheapest(const Cost& cost) const {
  constexpr std::uint64_t barred = UINT64_MAX;
  // For each stop, the least cost of reaching it, and the stop before.
  std::vector<std::pair<std::uint64_t, std::size_t>> best(stops_.size(), {barred, 0});
  best[0].first = 0;
  for (std::size_t at = 1; at < stops_.size(); ++at) {
    const auto own = at + 1 == stops_.size() ? 0 : cost(stops_[at].rung, stops_[at].word);
    for (const std::size_t place : stops_[at].before) {
      if (own && best[place].first != barred)
        best[at] = std::min(best[at], {best[place].first + *own, place});
    }
  }
  if (best.back().first == barred) return {};
  Ladder ladder(stops_.back().rung + 1, stops_[0].word.spelling());
  for (std::size_t at = stops_.size() - 1; at != 0; at = best[at].second)
    ladder[stops_[at].rung] = stops_[at].word.spelling();
  return ladder;
}

}  // namespace wordladder::detail
