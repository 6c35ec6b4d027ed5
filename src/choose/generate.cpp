#include "choose/generate.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "choose/chain_picker.hpp"
#include "choose/pick_ends.hpp"
#include "choose/practice.hpp"
#include "choose/setter.hpp"
#include "pack/styles.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

std::string found_only(const Brief& brief, const Pack& pack, std::size_t count) {
  return formatted("found only {} of {}", pack.puzzles.size(),
                   counted(count, brief.options.chain > 0 ? "chain" : "fair puzzle"));
}

std::vector<std::string> ways_to_more(const Brief& brief, const Pack& pack) {
  const GenerateOptions& options = brief.options;
  std::vector<std::string> ways;
  if (!pack.puzzles.empty()) ways.push_back("lower " + option("count"));
  ways.push_back(options.chain > 0 ? "ask for a shorter " + option("chain")
                                   : "widen " + option("par"));
  if (!options.focus.empty()) ways.push_back("add to " + option("focus"));
  if (!brief.dictionary.options().taught.empty()) ways.push_back("add to " + option("taught"));
  if (options.chain > 0 && !brief.state.moves().changes_length())
    ways.push_back("give " + option("moves", "substitute,insert-delete"));
  if (options.unique) ways.push_back("drop " + option("unique"));
  const bool ends_ran_out = brief.anchor.empty() && !pack.puzzles.empty();
  if (!options.reuse_ends && (ends_ran_out || !brief.excluded.empty()))
    ways.push_back("give " + option("reuse_ends"));
  ways.push_back("try another " + option(brief.anchor.empty() ? "length" : brief.anchor_option()));
  if (!brief.themes.empty()) ways.push_back("add a " + option("theme"));
  if (has_clues(brief.options.style)) ways.push_back("give more " + option("clues"));
  ways.emplace_back("allow more common words");
  return ways;
}

void note_refusal(const PackRow& row, const std::string& reason, Pack& pack) {
  pack.notes.push_back(placed(
      row.place,
      formatted("cannot set {} to {}: {}", quote(row.puzzle.from), quote(row.puzzle.to), reason)));
}

void explain_unfair_theme_pairs(const Brief& brief, Job& job, Pack& pack) {
  Random unused(0);
  Setter setter(brief, unused);
  for (const Theme& theme : brief.themes) {
    for (const PackRow& pair : theme.file.empty() ? std::span<const PackRow>() : theme.pairs) {
      const std::string& from = pair.puzzle.from;
      const std::string& to = pair.puzzle.to;
      const Setter::Outcome outcome = setter.set({from, to});
      if (const auto* const reason = std::get_if<std::string>(&outcome)) {
        note_refusal(pair, *reason, pack);
      } else if (brief.state.parse(from).size() != brief.state.parse(to).size()) {
        note_refusal(pair, "ends of two lengths can only be set by " + option("pairs"), pack);
      }
      job.advance();
    }
  }
}

void set_picked(const Brief& brief, std::uint64_t patience, Random& random, Job& job, Pack& pack) {
  explain_unfair_theme_pairs(brief, job, pack);
  PickedEnds picked = pick_ends(brief, patience, random, job);
  pack.puzzles = std::move(picked.puzzles);
  random.shuffle(pack.puzzles);
  if (pack.puzzles.size() == brief.options.count) return;
  pack.shortfall = found_only(brief, pack, brief.options.count) +
                   (picked.gave_up ? " before the search reached its bound" : "") +
                   advice(ways_to_more(brief, pack));
}

void set_chains(const Brief& brief, Random& random, Job& job, Pack& pack) {
  Setter setter(brief, random);
  for (const PickedChain& chain : pick_chains(brief, random, job)) {
    pack.puzzles.push_back(setter.set_chain(chain.ladder, chain.theme));
    job.advance();
  }
  if (pack.puzzles.size() == brief.options.count) return;
  pack.shortfall = found_only(brief, pack, brief.options.count) + advice(ways_to_more(brief, pack));
}

void set_practice(const Brief& brief, Random& random, Job& job, Pack& pack) {
  Setter setter(brief, random);
  for (const Ladder& chain : practice_chains(brief, random, job, pack.notes))
    pack.puzzles.push_back(setter.set_chain(chain));
  const std::size_t count = brief.options.count;
  if (pack.puzzles.empty())
    pack.shortfall = "none of these words can be used";
  else if (count != every_pair && pack.puzzles.size() < count)
    pack.shortfall = found_only(brief, pack, count) + advice({"lower " + option("count")});
}

void set_own_pairs(const Brief& brief, Random& random, Job& job, Pack& pack) {
  const std::size_t count =
      brief.options.count == every_pair ? brief.pairs.size() : brief.options.count;
  job.begin("solving puzzles", brief.pairs.size());
  Setter setter(brief, random);
  for (const PackRow& pair : brief.pairs) {
    if (pack.puzzles.size() == count) break;
    Setter::Outcome outcome = setter.set_own(pair, pack.notes);
    if (Puzzle* const puzzle = std::get_if<Puzzle>(&outcome)) {
      pack.puzzles.push_back(std::move(*puzzle));
    } else {
      note_refusal(pair, std::get<std::string>(outcome), pack);
    }
    job.advance(1);
  }
  if (pack.puzzles.size() == count) return;
  std::vector<std::string> ways{count > brief.pairs.size() ? "give more pairs"
                                                           : "choose other ends"};
  if (!pack.puzzles.empty())
    ways.push_back(formatted("lower {} to {}", option("count"), pack.puzzles.size()));
  pack.shortfall = found_only(brief, pack, count) + advice(ways);
}

// Of puzzles that rise, the easiest seventh go to the Mondays, and so on, so that every week rises.
void deal_to_weekdays(std::vector<Puzzle>& puzzles, std::chrono::sys_days first_day,
                      Random& random) {
  std::vector<std::size_t> days(puzzles.size());
  std::iota(days.begin(), days.end(), 0);
  random.shuffle(days);
  const unsigned first_weekday = std::chrono::weekday(first_day).iso_encoding() - 1;
  std::ranges::stable_sort(days, {}, [&](std::size_t day) { return (first_weekday + day) % 7; });
  std::vector<Puzzle> rising = std::exchange(puzzles, std::vector<Puzzle>(days.size()));
  for (std::size_t rank = 0; rank < days.size(); ++rank)
    puzzles[days[rank]] = std::move(rising[rank]);
}

}  // namespace

Pack generate(const Dictionary& dictionary, const GenerateOptions& options) {
  // A second or so on the built-in list. A user's own may be far larger, so it is given longer.
  const bool is_built_in = state_of(dictionary).lexicon()->is_default();
  return generate_within(dictionary, options, is_built_in ? 400'000'000 : 600'000'000);
}

Pack detail::generate_within(const Dictionary& dictionary, const GenerateOptions& options,
                             std::uint64_t patience) {
  const Brief brief(dictionary, options);
  Job job(dictionary.options().threads, options.progress);
  Random random(options.seed);
  Pack pack{.notes = brief.notes};
  if (options.practice) {
    set_practice(brief, random, job, pack);
  } else if (!brief.pairs.empty()) {
    set_own_pairs(brief, random, job, pack);
  } else if (options.chain > 0) {
    set_chains(brief, random, job, pack);
  } else {
    set_picked(brief, patience, random, job, pack);
  }
  if (options.ramp) std::ranges::stable_sort(pack.puzzles, {}, &Puzzle::difficulty);
  if (auto day = parse_date(options.start_date)) {
    if (options.ramp) deal_to_weekdays(pack.puzzles, *day, random);
    for (Puzzle& puzzle : pack.puzzles) {
      puzzle.date = format_date(*day);
      *day += std::chrono::days(1);
    }
  }
  pack.shortfall = spell(pack.shortfall, options.speller).text;
  for (std::string& note : pack.notes) note = spell(note, options.speller).text;
  return pack;
}

}  // namespace wordladder
