#include "support/buffer.hpp"

#include "system/system.hpp"

namespace wordladder::detail {
namespace {

std::size_t alignment_of_block(std::size_t bytes, std::size_t alignment) {
  return bytes >= os::huge_page ? os::huge_page : alignment;
}

}  // namespace

void* allocate_block(std::size_t bytes, std::size_t alignment) {
  alignment = alignment_of_block(bytes, alignment);
  if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) return ::operator new(bytes);
  void* block = ::operator new(bytes, std::align_val_t{alignment});
  if (bytes >= os::huge_page) os::advise_huge_pages(block, bytes);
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
