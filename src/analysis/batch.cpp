#include <algorithm>
#include <atomic>
#include <limits>
#include <map>
#include <utility>
#include <variant>
#include <wordladder/batch.hpp>

#include "analysis/shared_queries.hpp"
#include "search/searcher_state.hpp"

namespace wordladder {

using namespace detail;

namespace {

// What a pair leaves for the calling thread.
struct Outcome {
  std::size_t index;
  std::variant<Solution, Error> result;

  [[nodiscard]] std::size_t rough_bytes() const {
    const Solution* const solution = std::get_if<Solution>(&result);
    return 512 + (solution == nullptr ? 0 : solution->length() * (32 + solution->to.size()));
  }
};

void hand_over(std::span<std::vector<Outcome>> by_worker, const BatchOptions& options,
               const SolutionVisitor& visit) {
  std::vector<Outcome*> all;
  for (std::vector<Outcome>& some : by_worker) {
    for (Outcome& outcome : some) all.push_back(&outcome);
  }
  std::ranges::sort(all, {}, &Outcome::index);
  for (Outcome* outcome : all) {
    if (Solution* const solution = std::get_if<Solution>(&outcome->result)) {
      visit(outcome->index, std::move(*solution));
    } else if (options.on_error) {
      options.on_error(outcome->index, std::get<Error>(outcome->result));
    } else {
      throw Error(std::get<Error>(outcome->result));
    }
  }
}

// Runs answer(index, searcher, worker) for every pair, which may give a Solution for `visit`. The
// threads pause whenever solutions and errors fill some megabytes, to have them handed over in
// order.
template <class Answer>
void for_each_pair(const Dictionary& dictionary, std::size_t count, const BatchOptions& options,
                   Job& job, const Answer& answer, const SolutionVisitor& visit = {}) {
  constexpr std::size_t slice = 32;
  constexpr std::size_t pairs_worth_a_thread = 256;
  constexpr std::size_t most_held = std::size_t{16} << 20U;
  if (count > std::numeric_limits<std::uint32_t>::max()) {
    throw Error(ErrorCode::limit, "a batch is past the limit of 2^32 pairs");
  }
  std::vector<std::optional<Searcher>> searchers(job.threads());
  for (std::atomic<std::size_t> next = 0; next < count;) {
    std::vector<std::vector<Outcome>> outcomes(job.threads());
    std::atomic<std::size_t> held = 0;
    const auto take_slices = [&](std::size_t /*task*/, unsigned worker) {
      std::optional<Searcher>& own = searchers[worker];
      Searcher& searcher = own ? *own : own.emplace(dictionary, job.relay());
      const auto hold = [&](Outcome outcome) {
        held += outcomes[worker].emplace_back(std::move(outcome)).rough_bytes();
      };
      while (held < most_held && next < count) {
        const std::size_t first = next.fetch_add(slice);
        for (std::size_t index = first; index < std::min(count, first + slice); ++index) {
          try {
            if (auto solution = answer(index, searcher, worker))
              hold({index, std::move(*solution)});
          } catch (const Error& error) {
            if (error.code() == ErrorCode::cancelled) throw;
            hold({index, error});
          }
        }
        job.advance(slice);
      }
    };
    job.parallel_for(
        std::min<std::size_t>(job.threads(), (count - next) / pairs_worth_a_thread + 1),
        take_slices);
    hand_over(outcomes, options, visit);
  }
}

// Pairs that still need a search, by graph and component.
using Pending = std::map<std::pair<const Graph*, Node>, std::vector<Query>>;

void answer_pending(Pending& pending, std::span<std::size_t> lengths, Job& job) {
  std::vector<LevelSearch> searches(job.threads());
  std::map<const Graph*, std::vector<Query>> few;
  for (auto& [place, queries] : pending) {
    const Graph& graph = *place.first;
    // Weighing the choice reads the whole graph, which few queries cannot repay.
    if (queries.size() > 256 + graph.size() / 256) {
      answer_in_component(graph, queries, searches, lengths, job);
    } else {
      few[&graph].insert(few[&graph].end(), queries.begin(), queries.end());
    }
  }
  for (const auto& [graph, queries] : few) answer_singly(*graph, queries, searches, lengths, job);
}

}  // namespace

std::vector<std::size_t> batch_lengths(const Dictionary& dictionary,
                                       std::span<const WordPair> pairs,
                                       const BatchOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  std::vector<std::size_t> lengths(pairs.size());
  std::vector<Pending> pending(job.threads());

  job.begin("looking up words", pairs.size());
  for_each_pair(dictionary, pairs.size(), options, job,
                [&](std::size_t index, Searcher& searcher, unsigned worker) {
                  const auto answer = Access::state(searcher).length_or_pair(
                      pairs[index].from, pairs[index].to,
                      {.allow_unlisted_end = options.allow_unlisted_end});
                  if (const auto* pair = std::get_if<SearcherState::ListedPair>(&answer)) {
                    pending[worker][{pair->graph, pair->graph->component(pair->from)}].push_back(
                        {pair->from, pair->to, static_cast<std::uint32_t>(index)});
                  } else {
                    lengths[index] = std::get<std::size_t>(answer);
                  }
                  return std::optional<Solution>();
                });

  for (Pending& some : std::span(pending).subspan(1)) {
    for (const auto& [place, queries] : std::exchange(some, {})) {
      std::vector<Query>& all = pending[0][place];
      all.insert(all.end(), queries.begin(), queries.end());
    }
  }
  job.begin("searching", pairs.size());
  answer_pending(pending[0], lengths, job);
  return lengths;
}

void for_each_solution(const Dictionary& dictionary, std::span<const WordPair> pairs,
                       const SolutionVisitor& visit, const BatchOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  job.begin("searching", pairs.size());
  const auto solve = [&](std::size_t index, Searcher& searcher, unsigned /*worker*/) {
    return std::optional(searcher.solve(pairs[index].from, pairs[index].to,
                                        {.allow_unlisted_end = options.allow_unlisted_end}));
  };
  for_each_pair(dictionary, pairs.size(), options, job, solve, visit);
}

std::vector<Solution> batch_solve(const Dictionary& dictionary, std::span<const WordPair> pairs,
                                  const BatchOptions& options) {
  std::vector<Solution> solutions(pairs.size());
  const auto keep = [&](std::size_t index, Solution solution) {
    solutions[index] = std::move(solution);
  };
  for_each_solution(dictionary, pairs, keep, options);
  return solutions;
}

}  // namespace wordladder
