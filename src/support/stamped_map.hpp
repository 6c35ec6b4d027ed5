#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "support/buffer.hpp"

namespace wordladder::detail {

// A map from small integers that is emptied in constant time: a slot counts only while its stamp
// is the current one.
template <class Value, class Stamp = std::uint32_t>
class StampedMap {
 public:
  // Empties the map, and makes room for keys below `size`.
  void reset(std::size_t size) {
    if (slots_.size() < size || stamp_ == std::numeric_limits<Stamp>::max()) {
      slots_.assign(size > slots_.size() ? size : slots_.size(), Slot{});
      stamp_ = 0;
    }
    ++stamp_;
  }

  [[nodiscard]] bool contains(std::size_t key) const { return slots_[key].stamp == stamp_; }
  [[nodiscard]] const Value& at(std::size_t key) const {
    assert(contains(key));
    return slots_[key].value;
  }
  [[nodiscard]] Value& at(std::size_t key) {
    assert(contains(key));
    return slots_[key].value;
  }
  void set(std::size_t key, const Value& value) { slots_[key] = {stamp_, value}; }

  // Sets the value unless there is one; says whether it did.
  bool insert(std::size_t key, const Value& value) {
    if (contains(key)) return false;
    set(key, value);
    return true;
  }

 private:
  struct Slot {
    Stamp stamp;
    Value value;
  };

  Buffer<Slot> slots_;
  Stamp stamp_ = 0;
};

}  // namespace wordladder::detail
