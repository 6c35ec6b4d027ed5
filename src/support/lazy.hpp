#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace wordladder::detail {

// A value built once, on first use, by whichever thread asks first.
// If building throws, as it does when cancelled, the next caller tries again.
template <class T>
class Lazy {
 public:
  template <class Build>
  const T& get(const Build& build) const {
    if (if_built() == nullptr) {
      const std::scoped_lock lock(mutex_);
      if (!value_) value_ = std::make_unique<const T>(build());
      ready_.store(true, std::memory_order_release);
    }
    return *value_;
  }

  [[nodiscard]] const T* if_built() const {
    return ready_.load(std::memory_order_acquire) ? value_.get() : nullptr;
  }

 private:
  mutable std::atomic<bool> ready_ = false;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const T> value_;
};

}  // namespace wordladder::detail
