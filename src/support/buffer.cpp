#include "support/buffer.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wordladder::detail {

#ifdef __linux__

constexpr std::size_t huge_page = std::size_t{2} << 20U;

void* allocate_block(std::size_t bytes) {
  if (bytes < huge_page) return ::operator new(bytes);
  void* block = ::operator new(bytes, std::align_val_t{huge_page});
  madvise(block, bytes, MADV_HUGEPAGE);  // Only advice, so a refusal does no harm.
  return block;
}

void free_block(void* block, std::size_t bytes) noexcept {
  if (bytes < huge_page) {
    ::operator delete(block);
  } else {
    ::operator delete(block, std::align_val_t{huge_page});
  }
}

#else

void* allocate_block(std::size_t bytes) { return ::operator new(bytes); }
void free_block(void* block, std::size_t /*bytes*/) noexcept { ::operator delete(block); }

#endif

}  // namespace wordladder::detail
