#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <system_error>

#include "system/system.hpp"
#include "system/windows/wide.hpp"

namespace wordladder::os {

int open_scratch_file() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH + 1> path{};
  GetTempPathW(MAX_PATH, folder.data());
  GetTempFileNameW(folder.data(), L"wl", 0, path.data());
  return _wopen(path.data(), _O_RDWR | _O_BINARY | _O_TEMPORARY);
}

void rewind_file(int file) { _lseek(file, 0, SEEK_SET); }

// Closing the job ends every process in it.
struct Child::State {
  using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;
  Handle job{nullptr, CloseHandle};
  Handle process{nullptr, CloseHandle};
  DWORD status = 0;
};

Child::Child(const std::function<int(const Files&)>& work, const Files& files)
    : state_(std::make_unique<State>()) {
  state_->status = static_cast<DWORD>(work(files));
}

Child::Child(const std::string& command, const Files& files) : state_(std::make_unique<State>()) {
  state_->job.reset(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = handle_of(files[0]);
  start.hStdOutput = handle_of(files[1]);
  start.hStdError = handle_of(files[2]);
  std::wstring line = widened("cmd.exe /d /s /c \"" + command + "\"");
  PROCESS_INFORMATION made{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                     nullptr, &start, &made) == 0)
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
  state_->process.reset(made.hProcess);
  AssignProcessToJobObject(state_->job.get(), made.hProcess);
  ResumeThread(made.hThread);
  CloseHandle(made.hThread);
}

Child::~Child() = default;

std::optional<std::string> Child::ending() {
  if (state_->process) {
    if (WaitForSingleObject(state_->process.get(), 0) == WAIT_TIMEOUT) return {};
    GetExitCodeProcess(state_->process.get(), &state_->status);
  }
  return state_->status == 0 ? "" : "Exit status " + std::to_string(state_->status);
}

}  // namespace wordladder::os
