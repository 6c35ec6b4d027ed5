#include "console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>
#include <wordladder/text.hpp>

namespace wordladder::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  return value == nullptr ? "" : value;
}

bool shows_escapes(int file) { return environment("TERM") != "dumb" && os::enable_escapes(file); }

// A word can hold no ASCII control, so those are our own, and only the rest is escaped.
std::string without_overrides(std::string_view text) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  std::string shown;
  for (const auto* next = text.begin(); next != text.end();) {
    const auto* const wide = std::find_if_not(next, text.end(), is_ascii);
    shown.append(next, wide);
    next = std::find_if(wide, text.end(), is_ascii);
    shown += escape::terminal({wide, next});
  }
  return shown;
}

}  // namespace

Console::Console()
    : terminal_(os::is_terminal(os::standard_output)),
      colour_(terminal_ && environment("NO_COLOR").empty() && shows_escapes(os::standard_output)) {}

void Console::stream(const std::function<void(const TextSink& sink)>& write) {
  struct Closed : std::exception {};
  try {
    write([this](std::string_view text) {
      if (closed_) throw Closed();
      *this << text;
    });
  } catch (const Closed&) {
    return;
  }
}

void Console::flush() {
  if (buffer_.empty()) return;
  if (terminal_) {
    clear_progress();
    buffer_ = without_overrides(buffer_);
  }
  const bool failed = !closed_ && os::write_all(os::standard_output, buffer_) != 0;
  const int error = errno;
  buffer_.clear();
  if (!failed) return;
  closed_ = error == EPIPE;
  if (!closed_) throw std::system_error(error, std::generic_category(), "cannot write the output");
}

void Console::end_row() {
  *this << "\n";
  if (terminal_) flush();
}

void Console::note(std::string_view text) {
  clear_progress();
  os::write_all(os::standard_error, formatted("wordladder: {}\n", text));
}

ProgressCallback Console::progress() {
  if (!shows_escapes(os::standard_error)) return {};
  return [this](const Progress& progress) {
    if (Clock::now() < next_progress_) return true;
    next_progress_ = Clock::now() + std::chrono::milliseconds(100);
    std::string line = formatted("\r{}... ", progress.stage);
    if (progress.total > 0) {
      const double share = static_cast<double>(progress.done) / static_cast<double>(progress.total);
      line += formatted("{}%", static_cast<int>(100 * share));
    } else if (progress.done > 0) {
      line += std::to_string(progress.done);
    }
    os::write_all(os::standard_error, line + "\x1b[K");
    progress_shown_ = true;
    return true;
  };
}

void Console::clear_progress() {
  if (std::exchange(progress_shown_, false)) os::write_all(os::standard_error, "\r\x1b[K");
}

std::string Console::styled(std::string_view style, std::string_view text) const {
  return colour_ ? formatted("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

}  // namespace wordladder::cli
