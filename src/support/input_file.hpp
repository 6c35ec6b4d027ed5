#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <wordladder/callbacks.hpp>

#include "system/system.hpp"

namespace wordladder::plumbing {

// Throws if there is more than a list may hold by default.
std::string read_whole(const ByteSource& source);

// A file or a pipe, read as its bytes come. A failure is an Error that names it.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  [[nodiscard]] static InputFile standard_input() { return {}; }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  // 0 for a pipe.
  [[nodiscard]] std::uint64_t size() const;

  // Each read waits only until some bytes have come.
  [[nodiscard]] ByteSource source() const;
  [[nodiscard]] std::string read_all() const;

  // Whether a read would return within `wait`.
  [[nodiscard]] bool is_ready(std::chrono::milliseconds wait) const {
    return os::is_ready(file_, wait);
  }

 private:
  InputFile() = default;
  [[noreturn]] void fail(int error) const;

  std::string name_ = "standard input";
  int file_ = os::standard_input;
  bool owned_ = false;
};

}  // namespace wordladder::plumbing
