#include "heap.hpp"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace wordladder::cli {

// NOLINTBEGIN(concurrency-mt-unsafe,cppcoreguidelines-no-malloc): no thread has started yet.
void use_huge_pages() {
#ifdef __GLIBC__
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  mallopt(M_TRIM_THRESHOLD, 4 * huge_page);
  mallopt(M_MMAP_THRESHOLD, 4 * huge_page);
  char* const block = static_cast<char*>(std::malloc(3 * huge_page));
  mallopt(M_MMAP_THRESHOLD, huge_page);
  if (block == nullptr) return;
  const std::size_t gap = huge_page - reinterpret_cast<std::uintptr_t>(block) % huge_page;
  madvise(block + gap, 2 * huge_page, MADV_HUGEPAGE);
  // The gap stays taken and untouched, so that the heap goes on from a huge page's start.
  [[maybe_unused]] static void* volatile const kept = std::realloc(block, gap);
#endif
}
// NOLINTEND(concurrency-mt-unsafe,cppcoreguidelines-no-malloc)

}  // namespace wordladder::cli
