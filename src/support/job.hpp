#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <thread>
#include <wordladder/callbacks.hpp>

namespace wordladder::detail {

// One piece of long work: its threads, its progress and its cancellation.
class Job {
 public:
  // `worker` is below threads(), and no two running tasks have the same one.
  using Task = std::function<void(std::size_t index, unsigned worker)>;

  // 0 threads means one for each core.
  explicit Job(unsigned threads = 1, ProgressCallback progress = {});

  // 1 inside parallel_for, where every thread is already in use.
  [[nodiscard]] unsigned threads() const;

  // Names the next stage. Inside parallel_for the outer stage stands.
  void begin(std::string_view stage, std::uint64_t total);

  // Counts work done, from any thread. Throws once the job is cancelled.
  void advance(std::uint64_t amount = 0);

  // For a job within a task of this one: it reports through this one, and stops when this does.
  [[nodiscard]] ProgressCallback relay();

  // Runs task(0) to task(count - 1), in any order, and rethrows the first failure.
  void parallel_for(std::size_t count, const Task& task);

 private:
  bool report(const Progress& progress);
  void run_on_threads(std::size_t count, unsigned workers, const Task& task);

  unsigned threads_;
  ProgressCallback progress_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::string_view stage_;
  std::uint64_t total_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> stopping_ = false;
  bool parallel_ = false;
};

}  // namespace wordladder::detail
