#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include "system/system.hpp"

namespace wordladder::os {

int open_scratch_file() {
  std::FILE* const stream = std::tmpfile();
  if (stream == nullptr) return -1;
  const int file = fcntl(fileno(stream), F_DUPFD_CLOEXEC, standard_error + 1);
  (void)std::fclose(stream);
  return file;
}

void rewind_file(int file) { lseek(file, 0, SEEK_SET); }

// The guard leads a process group, which the worker joins. Ctrl-C does not reach that group, so the
// guard ends it when the lifeline closes, as it does however we die.
struct Child::State {
  std::array<int, 2> lifeline{-1, -1};
  pid_t guard = -1;
  pid_t worker = -1;

  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (guard > 0) kill(-guard, SIGKILL);
    if (worker > 0) kill(worker, SIGKILL);
    for (const pid_t each : {guard, worker}) {
      while (each > 0 && waitpid(each, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
    for (const int end : lifeline) close(end);
  }
};

namespace {

int or_throw(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

}  // namespace

Child::Child(const std::function<int(const Files&)>& work, const Files& files)
    : state_(std::make_unique<State>()) {
  auto& [lifeline, guard, worker] = *state_;
  or_throw(pipe(lifeline.data()));
  for (const int end : lifeline) fcntl(end, F_SETFD, FD_CLOEXEC);
  guard = or_throw(fork());
  if (guard == 0) {
    close(lifeline[1]);
    for (char byte = 0; read(lifeline[0], &byte, 1) < 0 && errno == EINTR;) {
    }
    kill(-getpid(), SIGKILL);
    _exit(1);
  }
  or_throw(setpgid(guard, guard));
  worker = or_throw(fork());
  if (worker != 0) return;
  setpgid(0, guard);
  close(lifeline[1]);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  for (const int ignored : {SIGPIPE, SIGXFSZ}) (void)std::signal(ignored, SIG_DFL);
  for (int standard = 0; const int file : files) dup2(file, standard++);
  _exit(work(files));
}

Child::Child(const std::string& command, const Files& files)
    : Child(
          [&](const Files& /*files*/) {
            return execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
          },
          files) {}

Child::~Child() = default;

std::optional<std::string> Child::ending() {
  int status = 0;
  if (or_throw(waitpid(state_->worker, &status, WNOHANG)) == 0) return {};
  state_->worker = -1;
  if (WIFSIGNALED(status)) return strsignal(WTERMSIG(status));  // NOLINT(concurrency-mt-unsafe)
  return WEXITSTATUS(status) == 0 ? "" : "Exit status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace wordladder::os
