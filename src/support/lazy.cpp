#include "support/lazy.hpp"

#include <chrono>
#include <thread>

#include "system/system.hpp"

namespace wordladder::detail {

BuildTurn::BuildTurn(std::atomic<int>& holder, Job* waiting) : holder_(holder) {
  const int process = os::process_id();
  while (holder.exchange(process) == process) {
    if (waiting != nullptr) waiting->advance();
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
}

}  // namespace wordladder::detail
