#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace wordladder::detail {

void* allocate_block(std::size_t bytes, std::size_t alignment);
void free_block(void* block, std::size_t bytes, std::size_t alignment) noexcept;

// Page faults cost more than the work done on most of our arrays. So this allocator leaves new
// elements unwritten, and asks for huge pages for large blocks.
template <class T>
struct BufferAllocator {
  using value_type = T;

  BufferAllocator() = default;
  template <class Other>
  explicit BufferAllocator(const BufferAllocator<Other>& /*other*/) noexcept {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(allocate_block(count * sizeof(T), alignof(T)));
  }
  void deallocate(T* block, std::size_t count) noexcept {
    free_block(block, count * sizeof(T), alignof(T));
  }

  void construct(T* place) noexcept { ::new (static_cast<void*>(place)) T; }
  template <class Value>
  void construct(T* place, Value&& value) {
    ::new (static_cast<void*>(place)) T(std::forward<Value>(value));
  }

  friend bool operator==(BufferAllocator /*left*/, BufferAllocator /*right*/) { return true; }
};

// A vector of plain values. Buffer(n) and resize(n) do not zero them.
template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

// Makes scratch space at least `size` long, without copying what it held.
template <class T>
void ensure_scratch(Buffer<T>& buffer, std::size_t size) {
  if (buffer.size() < size) buffer = Buffer<T>(size);
}

}  // namespace wordladder::detail
