#pragma once

#include <nanobind/nanobind.h>

namespace wordladder::python {

// Adds the class Engine: a dictionary, with searchers for the threads that share it.
void bind_engine(nanobind::module_& module);

}  // namespace wordladder::python
