#pragma once

#include <chrono>
#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <wordladder/error.hpp>

#include "support/input_file.hpp"
#include "text/phrases.hpp"

namespace wordladder::cli {

using namespace plumbing;

// "-" is standard input.
inline InputFile open_input(const std::string& path) {
  return path == "-" ? InputFile::standard_input() : InputFile(path);
}

// "list.txt:3: the cause [malformed]"
inline std::string with_code(const Error& error) {
  return formatted("{} [{}]", error.what(), name(error.code()));
}

// Standard output for results; standard error for notes and progress.
class Console {
 public:
  Console();

  Console& operator<<(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= flush_size) flush();
    return *this;
  }
  Console& operator<<(std::unsigned_integral auto number) {
    return *this << std::to_string(number);
  }

  // Runs `write`, which may be endless, but only for as long as the output has a reader.
  void stream(const std::function<void(const TextSink& sink)>& write);
  void print_json(const Plain& data) {
    stream([&](const TextSink& sink) { write_json(data, sink); });
  }

  // Throws if the output cannot be written. What is never flushed is never seen.
  void flush();
  // Whether the reader has gone, as `head` does when it has enough. Output is then dropped, so that
  // a command still ends with its true status.
  [[nodiscard]] bool is_closed() const { return closed_; }
  // Shows a row at once to a person who is watching.
  void end_row();

  // One line on standard error.
  void note(std::string_view text);

  // Draws progress once work has lasted a second, if standard error is a terminal.
  [[nodiscard]] ProgressCallback progress();
  void clear_progress();

  [[nodiscard]] bool is_terminal() const { return terminal_; }
  [[nodiscard]] bool has_colour() const { return colour_; }
  // `text` in an SGR style such as "1;33", where colour is wanted.
  [[nodiscard]] std::string styled(std::string_view style, std::string_view text) const;

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t flush_size = std::size_t{32} << 10U;

  std::string buffer_;
  bool terminal_;
  bool colour_;
  bool closed_ = false;
  Clock::time_point next_progress_ = Clock::now() + std::chrono::seconds(1);
  bool progress_shown_ = false;
};

}  // namespace wordladder::cli
