// Runs a solution in a process of its own. Files stand in for pipes, so neither side can block.

#include <cerrno>
#include <system_error>
#include <thread>
#include <wordladder/error.hpp>
#include <wordladder/judge.hpp>

#include "support/format.hpp"
#include "system/system.hpp"

namespace wordladder {
namespace {

using plumbing::formatted;

class ScratchFile {
 public:
  ScratchFile() : file_(os::open_scratch_file()) {
    if (file_ < 0) throw std::system_error(errno, std::generic_category());
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { os::close_file(file_); }

  [[nodiscard]] int file() const { return file_; }

  [[nodiscard]] std::string text() const {
    std::string text(static_cast<std::size_t>(os::size_of(file_)), '\0');
    os::rewind_file(file_);
    const std::ptrdiff_t size = os::read_some(file_, text.data(), text.size());
    text.resize(size < 0 ? 0 : static_cast<std::size_t>(size));
    return text;
  }

 private:
  int file_;
};

template <class Work>
Attempt run_apart(const Work& work, std::string_view input, std::chrono::milliseconds limit) try {
  constexpr std::int64_t most_output = std::int64_t{16} << 20U;
  const ScratchFile in;
  const ScratchFile out;
  const ScratchFile errors;
  if (os::write_all(in.file(), input) < 0) throw std::system_error(errno, std::generic_category());
  os::rewind_file(in.file());
  const auto deadline = std::chrono::steady_clock::now() + limit;
  std::optional<std::string> ending;
  for (os::Child child(work, {in.file(), out.file(), errors.file()}); !(ending = child.ending());) {
    if (os::size_of(out.file()) + os::size_of(errors.file()) > most_output)
      return {Verdict::crashed, "It printed more than 16 MB."};
    if (std::chrono::steady_clock::now() > deadline) return {Verdict::slow};
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  if (ending->empty()) return {Verdict::accepted, out.text()};
  return {Verdict::crashed, errors.text() + *ending};
} catch (const std::system_error& error) {
  throw Error(ErrorCode::unreadable, formatted("cannot run the solution: {}", error.what()));
}

}  // namespace

Judgement judge_command(const std::string& command, const JudgeOptions& options) {
  const auto run = [&](const LeetCodeProblem& problem, std::chrono::milliseconds limit) {
    return run_apart(command, format_leetcode(problem), limit);
  };
  return judge_runner(run, options);
}

Judgement judge_plain(const std::function<Plain(LeetCodeProblem&)>& solve,
                      const JudgeOptions& options) {
  const auto run = [&](LeetCodeProblem problem, std::chrono::milliseconds limit) {
    const auto work = [&](const os::Child::Files& files) noexcept {
      try {
        std::string line = "\n";
        write_json(solve(problem), [&](std::string_view piece) { line += piece; });
        return os::write_all(files[1], line) < 0 ? 1 : 0;
      } catch (const std::exception& error) {
        os::write_all(files[2], formatted("{}\n", error.what()));
      } catch (...) {
        os::write_all(files[2], "An exception was thrown.\n");
      }
      return 1;
    };
    return run_apart(work, {}, limit);
  };
  return judge_runner(run, options);
}

}  // namespace wordladder
