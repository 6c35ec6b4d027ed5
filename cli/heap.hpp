#pragma once

namespace wordladder::cli {

// Page faults are a third of a run on a list of common size. This puts the next 4 MiB of the heap
// on huge pages, where the system has them.
void use_huge_pages();

}  // namespace wordladder::cli
