// The library's results as plain tuples, in the order of the fields in _results.py.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <wordladder/wordladder.hpp>

namespace wordladder::python {

namespace nb = nanobind;

nb::tuple plain(const TraceLevel& level);
nb::tuple plain(const Solution& solution);
nb::tuple plain(const Distance& distance);
nb::tuple plain(const StepProblem& problem);
nb::tuple plain(const CheckResult& result);
nb::tuple plain(const Hint& hint);
nb::tuple plain(const Puzzle& puzzle);
nb::tuple plain(const Pack& pack);
nb::tuple plain(const PackProblem& problem);
nb::tuple plain(const AuditResult& result);
nb::tuple plain(const Stats& stats);

template <class Item>
nb::list plain(const std::vector<Item>& items) {
  nb::list list;
  for (const Item& item : items) list.append(plain(item));
  return list;
}

Puzzle puzzle_from(nb::handle fields);

}  // namespace wordladder::python
