#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "system/system.hpp"

namespace wordladder::os {
namespace {

// Repeats `transfer` if a signal cut it short, or whoever made the pipe set it not to block.
template <class Transfer>
ssize_t patiently(pollfd wanted, const Transfer& transfer) {
  for (;;) {
    const ssize_t count = transfer();
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return count;
    if (errno == EAGAIN) poll(&wanted, 1, -1);
  }
}

}  // namespace

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

int open_to_read(const std::string& path) {
  for (;;) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file >= 0 || errno != EINTR) return file;
  }
}

void close_file(int file) { close(file); }

std::int64_t size_of(int file) {
  struct stat status{};
  if (fstat(file, &status) != 0) return -1;
  return S_ISREG(status.st_mode) ? status.st_size : 0;
}

std::ptrdiff_t read_some(int file, char* buffer, std::size_t size) {
  return patiently({file, POLLIN, 0}, [&] { return read(file, buffer, size); });
}

bool is_ready(int file, std::chrono::milliseconds wait) {
  pollfd readable{file, POLLIN, 0};
  return poll(&readable, 1, static_cast<int>(wait.count())) != 0;
}

int write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count =
        patiently({file, POLLOUT, 0}, [&] { return write(file, text.data(), text.size()); });
    if (count < 0) return -1;
    text.remove_prefix(static_cast<std::size_t>(count));
  }
  return 0;
}

std::optional<PipeId> pipe_at(const std::string& path) {
  struct stat status{};
  const bool found =
      (path == "-" ? fstat(standard_input, &status) : stat(path.c_str(), &status)) == 0;
  const bool is_pipe = found && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
  if (path != "-" && !is_pipe) return {};
  return PipeId(status.st_dev, status.st_ino);
}

bool is_terminal(int file) { return isatty(file) != 0; }

bool enable_escapes(int file) { return is_terminal(file); }

}  // namespace wordladder::os
