#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "system/system.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace wordladder::os {

std::span<char* const> start_program(int count, char** words) {
  (void)std::signal(SIGPIPE, SIG_IGN);
  (void)std::signal(SIGXFSZ, SIG_IGN);
  return {words + std::min(count, 1), words + count};
}

int process_id() { return getpid(); }

unsigned usable_cores() {
#ifdef __linux__
  // A container or taskset may allow fewer cores than the machine has.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

void advise_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  madvise(block, bytes, MADV_HUGEPAGE);  // Only advice: a refusal does no harm.
#endif
}

// NOLINTBEGIN(concurrency-mt-unsafe,cppcoreguidelines-no-malloc): no thread has started yet.
void start_heap_on_huge_pages() {
#if defined(__linux__) && defined(__GLIBC__)
  mallopt(M_TRIM_THRESHOLD, 4 * huge_page);
  mallopt(M_MMAP_THRESHOLD, 4 * huge_page);
  char* const block = static_cast<char*>(std::malloc(3 * huge_page));
  mallopt(M_MMAP_THRESHOLD, huge_page);
  if (block == nullptr) return;
  const std::size_t gap = huge_page - reinterpret_cast<std::uintptr_t>(block) % huge_page;
  advise_huge_pages(block + gap, 2 * huge_page);
  // The gap stays taken and untouched, so that the heap goes on from a huge page's start.
  [[maybe_unused]] static void* volatile const kept = std::realloc(block, gap);
#endif
}
// NOLINTEND(concurrency-mt-unsafe,cppcoreguidelines-no-malloc)

}  // namespace wordladder::os
