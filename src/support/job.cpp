#include "support/job.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>
#include <wordladder/error.hpp>

#include "system/system.hpp"

namespace wordladder::detail {
namespace {

constexpr unsigned most_threads = 256;

}  // namespace

Job::Job(unsigned threads, ProgressCallback progress)
    : threads_(std::min(threads == 0 ? os::usable_cores() : threads, most_threads)),
      progress_(std::move(progress)) {}

unsigned Job::threads() const { return parallel_ ? 1 : threads_; }

void Job::begin(std::string_view stage, std::uint64_t total) {
  if (parallel_) return;
  stage_ = stage;
  total_ = total;
  done_ = 0;
  advance();
}

void Job::advance(std::uint64_t amount) {
  const std::uint64_t done = progress_ ? done_ += amount : 0;
  if (!report({stage_, total_ == 0 ? done : std::min(done, total_), total_})) {
    throw Error(ErrorCode::cancelled, "cancelled");
  }
}

ProgressCallback Job::relay() {
  return [this](const Progress& progress) { return report(progress); };
}

bool Job::report(const Progress& progress) {
  if (progress_ && std::this_thread::get_id() == owner_ && !stopping_ && !progress_(progress)) {
    stopping_ = true;
  }
  return !stopping_;
}

void Job::parallel_for(std::size_t count, const Task& task) {
  const auto workers = static_cast<unsigned>(std::min<std::size_t>(count, threads()));
  if (workers > 1) {
    run_on_threads(count, workers, task);
    return;
  }
  for (std::size_t index = 0; index < count; ++index) task(index, 0);
}

void Job::run_on_threads(std::size_t count, unsigned workers, const Task& task) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::condition_variable helper_done;
  std::size_t helpers_done = 0;
  std::exception_ptr failure;

  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      stopping_ = true;
    }
  };
  const auto work = [&](unsigned worker) {
    guarded([&] {
      for (std::size_t index = next++; index < count && !stopping_; index = next++) {
        task(index, worker);
      }
    });
  };

  std::vector<std::thread> helpers;
  helpers.reserve(workers);
  parallel_ = true;
  guarded([&] {
    for (unsigned worker = 1; worker < workers; ++worker) {
      try {
        helpers.emplace_back([&, worker] {
          work(worker);
          const std::scoped_lock lock(mutex);
          ++helpers_done;
          helper_done.notify_one();
        });
      } catch (const std::system_error&) {
        return;  // The system has no more threads to give; the rest share the work.
      }
    }
  });
  work(0);

  // Only this thread may report progress, so it keeps doing that while it waits.
  const auto all_done = [&] {
    std::unique_lock lock(mutex);
    return helper_done.wait_for(lock, std::chrono::milliseconds(50),
                                [&] { return helpers_done == helpers.size(); });
  };
  while (!all_done()) guarded([&] { advance(); });
  for (std::thread& helper : helpers) helper.join();
  parallel_ = false;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace wordladder::detail
