#include "support/buffer.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wordladder::detail {
namespace {

#ifdef __linux__
constexpr std::size_t huge_page = std::size_t{2} << 20U;
#endif

std::size_t alignment_of_block([[maybe_unused]] std::size_t bytes, std::size_t alignment) {
#ifdef __linux__
  if (bytes >= huge_page) return huge_page;
#endif
  return alignment;
}

}  // namespace

void* allocate_block(std::size_t bytes, std::size_t alignment) {
  alignment = alignment_of_block(bytes, alignment);
  if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) return ::operator new(bytes);
  void* block = ::operator new(bytes, std::align_val_t{alignment});
#ifdef __linux__
  if (bytes >= huge_page)
    madvise(block, bytes, MADV_HUGEPAGE);  // Only advice: a refusal does no harm.
#endif
  return block;
}

void free_block(void* block, std::size_t bytes, std::size_t alignment) noexcept {
  alignment = alignment_of_block(bytes, alignment);
  if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) {
    ::operator delete(block);
  } else {
    ::operator delete(block, std::align_val_t{alignment});
  }
}

}  // namespace wordladder::detail
