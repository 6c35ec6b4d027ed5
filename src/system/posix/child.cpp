#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <charconv>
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

// A guard starts the worker, ends all that it leaves, and then ends as the worker did. Ctrl-C
// reaches neither, so the guard also stops when the lifeline stirs, as it does however we die.
struct Child::State {
  std::array<int, 2> lifeline{-1, -1};
  pid_t guard = -1;

  State() = default;
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    // To close it is not enough, as another thread's guard may hold a copy.
    if (guard > 0) write_all(lifeline[1], ".");
    while (guard > 0 && waitpid(guard, nullptr, 0) < 0 && errno == EINTR) {
    }
    for (const int end : lifeline) close(end);
  }
};

namespace {

int or_throw(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

template <class Work>
pid_t start_group(const Work& work) {
  const pid_t leader = fork();
  if (leader >= 0) setpgid(leader, leader);  // On both sides, as either may run first.
  if (leader == 0) _exit(work());
  return leader;
}

// 0 if there is none, or if the system does not tell.
pid_t first_child() {
  std::array<char, 16> text{};
  const int file = open("/proc/thread-self/children", O_RDONLY);
  pid_t child = 0;
  if (read(file, text.data(), text.size()) > 0)
    std::from_chars(text.data(), text.data() + text.size(), child);
  close(file);
  return child;
}

// Each that ends hands its own children to us.
void end_children() {
  for (pid_t child = first_child(); child > 0; child = first_child()) {
    const pid_t ended = waitpid(child, nullptr, WNOHANG);
    if (ended < 0 || (ended == 0 && kill(child, SIGKILL) < 0)) return;
    waitpid(child, nullptr, 0);
  }
}

int guard(const std::function<int()>& work, int lifeline) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // A daemon, or `timeout`, leaves the worker's group.
#endif
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  for (const int ignored : {SIGCHLD, SIGPIPE, SIGXFSZ}) (void)std::signal(ignored, SIG_DFL);
  const pid_t watcher = start_group([&] {
    char byte = 0;
    return read_some(lifeline, &byte, 1) < 0 ? 1 : 0;
  });
  const pid_t worker = watcher < 0 ? -1 : start_group(work);
  int status = 0;
  for (pid_t ended = 0; worker > 0 && ended != worker && ended != watcher;) ended = wait(&status);
  for (const pid_t leader : {watcher, worker}) {
    if (leader > 0) kill(-leader, SIGKILL);
  }
  end_children();
  if (WIFSIGNALED(status)) {
    (void)std::signal(WTERMSIG(status), SIG_DFL);
    (void)std::raise(WTERMSIG(status));
  }
  return worker > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

}  // namespace

Child::Child(const std::function<int(const Files&)>& work, const Files& files)
    : state_(std::make_unique<State>()) {
  auto& lifeline = state_->lifeline;
  or_throw(pipe(lifeline.data()));
  for (const int end : lifeline) fcntl(end, F_SETFD, FD_CLOEXEC);
  const auto work_on_files = [&] {
    for (int standard = 0; const int file : files) dup2(file, standard++);
    return work(files);
  };
  state_->guard = or_throw(start_group([&] {
    close(lifeline[1]);
    return guard(work_on_files, lifeline[0]);
  }));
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
  if (or_throw(waitpid(state_->guard, &status, WNOHANG)) == 0) return {};
  state_->guard = -1;
  if (WIFSIGNALED(status)) return strsignal(WTERMSIG(status));  // NOLINT(concurrency-mt-unsafe)
  return WEXITSTATUS(status) == 0 ? "" : "Exit status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace wordladder::os
