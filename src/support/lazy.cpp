#include "support/lazy.hpp"

#include <unistd.h>

#include <chrono>
#include <thread>

namespace wordladder::detail {

Turn::Turn(std::atomic<int>& holder, Job* waiting) : holder_(holder) {
  const int process = getpid();
  while (holder.exchange(process) == process) {
    if (waiting != nullptr) waiting->advance();
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
}

}  // namespace wordladder::detail
