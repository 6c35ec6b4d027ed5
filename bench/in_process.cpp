// Times library calls and the textbook searches, on one thread unless a job says otherwise.
// Usage: wordladder_bench LIST PAIRS JOB. Prints one line of JSON: seconds, and answers.
// Times are for one call, and are the median of as many rounds as fit in a third of a second.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <wordladder/wordladder.hpp>

#include "reference.hpp"

namespace {

using Strings = std::vector<std::string>;
using Answers = std::vector<std::uint64_t>;

Strings read_words(const char* path) {
  std::ifstream file(path);
  return {std::istream_iterator<std::string>(file), {}};
}

double median_seconds(const std::function<Answers()>& round, Answers& answers) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> seconds;
  const auto deadline = Clock::now() + std::chrono::milliseconds(333);
  while (seconds.empty() || Clock::now() < deadline) {
    const auto start = Clock::now();
    answers = round();
    seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
  }
  std::ranges::sort(seconds);
  return seconds[seconds.size() / 2];
}

void run(const Strings& words, const Strings& ends, const std::string& name) {
  const reference::Words set(words.begin(), words.end());
  const wordladder::Dictionary one_thread(wordladder::WordList(words), {.threads = 1});
  const wordladder::Dictionary two_threads = one_thread.with({.threads = 2});
  (void)wordladder::stats(one_thread);
  (void)wordladder::stats(two_threads);
  wordladder::Searcher searcher(one_thread);
  wordladder::Searcher indexed(one_thread.with({.threads = 1, .index = true}));
  if (name == "indexed-query") {
    for (const std::string& word : ends) indexed.dictionary().prepare(word);
  }

  struct Job {
    std::size_t calls;
    std::function<Answers()> round;
  };
  const auto for_pairs = [&](auto solve) {
    return Job{ends.size() / 2, [&ends, solve] {
                 Answers answers;
                 for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
                   answers.push_back(static_cast<std::uint64_t>(solve(ends[i], ends[i + 1])));
                 }
                 return answers;
               }};
  };
  using Word = const std::string&;
  const std::map<std::string, Job> jobs = {
      {"query", for_pairs([&](Word a, Word b) { return searcher.length(a, b); })},
      {"indexed-query", for_pairs([&](Word a, Word b) { return indexed.length(a, b); })},
      {"index",
       {1,
        [&] {
          wordladder::Searcher fresh(one_thread.with({.threads = 2, .index = true}));
          return Answers{fresh.length(ends[0], ends[1])};
        }}},
      {"textbook-query",
       for_pairs([&](Word a, Word b) { return reference::bidirectional(a, b, set); })},
      {"textbook-one-way", for_pairs([&](Word a, Word b) { return reference::level(a, b, set); })},
      {"one-shot",
       for_pairs([&](Word a, Word b) { return wordladder::ladder_length(a, b, words); })},
      {"textbook-one-shot", for_pairs([&](Word a, Word b) {
         return reference::bidirectional(a, b, {words.begin(), words.end()});
       })},
      {"diameter", {1, [&] { return Answers{wordladder::longest_ladder(one_thread).size() - 1}; }}},
      {"histogram", {1, [&] { return wordladder::distance_histogram(two_threads); }}},
  };

  const Job& job = jobs.at(name);
  Answers answers;
  const double seconds = median_seconds(job.round, answers) / static_cast<double>(job.calls);
  std::cout << R"({"seconds": )" << seconds << R"(, "answers": [)";
  for (std::size_t i = 0; i < answers.size(); ++i) std::cout << (i == 0 ? "" : ",") << answers[i];
  std::cout << "]}\n";
}

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  if (count != 4) {
    std::cerr << "usage: wordladder_bench LIST PAIRS JOB\n";
    return 2;
  }
  run(read_words(arguments[1]), read_words(arguments[2]), arguments[3]);
}
