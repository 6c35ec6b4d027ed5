// Between the library's plain data and Python's. Both ways need the GIL.
#pragma once

#include <nanobind/nanobind.h>

#include <wordladder/plain.hpp>

namespace wordladder::python {

namespace nb = nanobind;

// The Python class for a Plain::Stream.
struct Stream {
  Plain::Stream next;
};

nb::object to_python(const Plain& data);

// Bytes count as a string. Raises TypeError for what has no plain form.
Plain from_python(nb::handle value);

}  // namespace wordladder::python
