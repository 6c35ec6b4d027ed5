// Running library calls without the GIL, yet in reach of Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <wordladder/callbacks.hpp>

namespace wordladder::python {

namespace nb = nanobind;

// Every call that touches a dictionary goes through this, however short. A thread that is
// building a graph may want the GIL, so none may wait for that graph while holding it.
template <class Work>
auto unlocked(const Work& work) {
  const nb::gil_scoped_release release;
  return work();
}

// Runs Python's signal handlers now and then. What they raise ends the work.
inline ProgressCallback signals() {
  using Clock = std::chrono::steady_clock;
  return [due = Clock::time_point()](const Progress& /*progress*/) mutable {
    const Clock::time_point now = Clock::now();
    if (now < due) return true;
    if (due != Clock::time_point()) {  // Short work never pays for the GIL.
      const nb::gil_scoped_acquire acquire;
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    }
    due = now + std::chrono::milliseconds(50);
    return true;
  };
}

}  // namespace wordladder::python
