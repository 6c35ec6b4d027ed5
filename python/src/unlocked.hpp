// Running library calls without the GIL, yet in reach of Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <exception>
#include <thread>
#include <utility>
#include <wordladder/callbacks.hpp>

namespace wordladder::python {

namespace nb = nanobind;

// Python ends a daemon thread that wants the GIL at exit by unwinding its stack, and that aborts
// the process in the first noexcept frame. So the thread sleeps here instead, as it does from 3.14
// on.
template <class Work>
[[gnu::noinline]] void or_sleep_at_exit(const Work& work) {
  struct Sleeper {
    bool returned = false;
    int exceptions = std::uncaught_exceptions();
    ~Sleeper() {
      while (!returned && std::uncaught_exceptions() == exceptions)
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } sleeper;
  work();
  sleeper.returned = true;
}

// Holds the GIL, or does not, for its lifetime.
class Gil {
 public:
  explicit Gil(bool held) : was_held_(set(held)) {}
  Gil(const Gil&) = delete;
  Gil& operator=(const Gil&) = delete;
  ~Gil() { set(was_held_); }

 private:
  static bool set(bool held) noexcept {
    thread_local PyThreadState* released = nullptr;
    const bool was_held = released == nullptr;
    if (was_held && !held) released = PyEval_SaveThread();
    if (held && !was_held) {
      or_sleep_at_exit([] { PyEval_RestoreThread(std::exchange(released, nullptr)); });
    }
    return was_held;
  }

  bool was_held_;
};

// Every call that touches a dictionary goes through this, however short. A thread that is
// building a graph may want the GIL, so none may wait for that graph while holding it.
template <class Work>
auto unlocked(const Work& work) {
  const Gil gil(false);
  return work();
}

// Python code runs only through this. The library calls back on the thread that called it.
template <class Work>
void locked(const Work& work) {
  const Gil gil(true);
  or_sleep_at_exit(work);
}

// Runs Python's signal handlers now and then. What they raise ends the work.
inline ProgressCallback signals() {
  using Clock = std::chrono::steady_clock;
  return [due = Clock::time_point()](const Progress& /*progress*/) mutable {
    const Clock::time_point now = Clock::now();
    if (now < due) return true;
    if (due != Clock::time_point()) {  // Short work never pays for the GIL.
      locked([] {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
      });
    }
    due = now + std::chrono::milliseconds(50);
    return true;
  };
}

}  // namespace wordladder::python
