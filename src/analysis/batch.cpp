#include <algorithm>
#include <limits>
#include <map>
#include <utility>
#include <wordladder/batch.hpp>

#include "analysis/shared_queries.hpp"
#include "search/searcher_state.hpp"

namespace wordladder {

using namespace detail;

namespace {

// Runs answer(index, searcher, worker) for every pair, then reports the bad ones in order.
template <class Answer>
void for_each_pair(const Dictionary& dictionary, std::size_t count, const BatchOptions& options,
                   Job& job, const Answer& answer) {
  constexpr std::size_t slice = 256;
  if (count > std::numeric_limits<std::uint32_t>::max()) {
    throw Error(ErrorCode::limit, "a batch is past the limit of 2^32 pairs");
  }
  std::vector<std::optional<Searcher>> searchers(job.threads());
  std::vector<std::vector<std::pair<std::size_t, Error>>> errors((count + slice - 1) / slice);
  job.parallel_for(errors.size(), [&](std::size_t part, unsigned worker) {
    std::optional<Searcher>& own = searchers[worker];
    Searcher& searcher = own ? *own : own.emplace(dictionary, job.relay());
    for (std::size_t index = part * slice; index < std::min(count, (part + 1) * slice); ++index) {
      try {
        answer(index, searcher, worker);
      } catch (const Error& error) {
        if (error.code() == ErrorCode::cancelled) throw;
        errors[part].emplace_back(index, error);
      }
    }
    job.advance(slice);
  });
  for (const auto& some : errors) {
    for (const auto& [index, error] : some) {
      if (!options.on_error) throw Error(error);
      options.on_error(index, error);
    }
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

std::vector<Solution> batch_solve(const Dictionary& dictionary, std::span<const WordPair> pairs,
                                  const BatchOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  job.begin("searching", pairs.size());
  std::vector<Solution> solutions(pairs.size());
  for_each_pair(dictionary, pairs.size(), options, job,
                [&](std::size_t index, Searcher& searcher, unsigned /*worker*/) {
                  solutions[index] =
                      searcher.solve(pairs[index].from, pairs[index].to,
                                     {.allow_unlisted_end = options.allow_unlisted_end});
                });
  return solutions;
}

}  // namespace wordladder
