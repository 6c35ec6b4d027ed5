#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace wordladder::cli {

// A named file, or standard input for "-".
class Input {
 public:
  explicit Input(const std::string& path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  [[nodiscard]] const std::string& name() const { return name_; }

  // Waits only until some bytes have come. 0 means the end.
  std::size_t read(char* buffer, std::size_t size) const;
  [[nodiscard]] std::string read_all() const;

  // Whether a read would return within `wait`.
  [[nodiscard]] bool is_ready(std::chrono::milliseconds wait) const;

 private:
  [[noreturn]] void fail(int error) const;

  std::string name_;
  int file_;
};

}  // namespace wordladder::cli
