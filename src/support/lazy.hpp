#pragma once

#include <atomic>

#include "support/job.hpp"

namespace wordladder::detail {

// One thread's turn to build. Unlike with a mutex, the wait can be cancelled, and a child of fork()
// does not wait for a thread that stayed with its parent.
class BuildTurn {
 public:
  // `holder` is the id of the process that has the turn, or 0.
  BuildTurn(std::atomic<int>& holder, Job* waiting);
  BuildTurn(const BuildTurn&) = delete;
  BuildTurn& operator=(const BuildTurn&) = delete;
  ~BuildTurn() { holder_ = 0; }

 private:
  std::atomic<int>& holder_;
};

// A value built once, on first use, by whichever thread asks first.
// If building throws, as it does when cancelled, the next caller tries again.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(); }

  template <class Build>
  const T& get(const Build& build, Job* job = nullptr) const {
    if (const T* built = if_built()) return *built;
    const BuildTurn turn(builder_, job);
    if (if_built() == nullptr) value_ = new T(build());
    return *value_;
  }

  [[nodiscard]] const T* if_built() const { return value_.load(std::memory_order_acquire); }

 private:
  mutable std::atomic<const T*> value_ = nullptr;
  mutable std::atomic<int> builder_ = 0;
};

}  // namespace wordladder::detail
