#include "input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <wordladder/error.hpp>
#include <wordladder/word_list.hpp>

namespace wordladder::cli {

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (file_ < 0) fail(errno);
}

Input::~Input() {
  if (file_ != STDIN_FILENO) close(file_);
}

void Input::fail(int error) const {
  throw Error(ErrorCode::unreadable,
              error == EISDIR ? "this is a folder, not a file"
                              : "cannot be read: " + std::generic_category().message(error),
              {name_}, error);
}

std::size_t Input::read(char* buffer, std::size_t size) const {
  for (;;) {
    const ssize_t count = ::read(file_, buffer, size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno == EAGAIN) {
      (void)is_ready(std::chrono::seconds(1));
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

std::string Input::read_all() const {
  std::string text;
  std::array<char, 16384> block{};
  while (const std::size_t count = read(block.data(), block.size())) {
    text.append(block.data(), count);
    if (text.size() > ReadOptions{}.max_bytes) {
      throw Error(ErrorCode::limit, "the input is past the limit of 2 GiB", {name_});
    }
  }
  return text;
}

bool Input::is_ready(std::chrono::milliseconds wait) const {
  pollfd readable{file_, POLLIN, 0};
  return poll(&readable, 1, static_cast<int>(wait.count())) != 0;
}

}  // namespace wordladder::cli
