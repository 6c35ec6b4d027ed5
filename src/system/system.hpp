// All that differs from one operating system to another. Each has a folder beside this file.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace wordladder::os {

// Files. Paths are UTF-8 on Windows, and bytes pass unchanged. A call that fails returns -1 and
// sets errno.

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

bool exists(const std::string& path);
int open_to_read(const std::string& path);
void close_file(int file);
// 0 for a pipe.
std::int64_t size_of(int file);
void rewind_file(int file);
// Waits only until some bytes have come. 0 is the end.
std::ptrdiff_t read_some(int file, char* buffer, std::size_t size);
// Whether a read would return within `wait`.
bool is_ready(int file, std::chrono::milliseconds wait);
// A reader that has gone is EPIPE.
int write_all(int file, std::string_view text);

// What a path is, if reading it uses it up. A pipe has many names, such as - and /dev/stdin.
using PipeId = std::pair<std::uint64_t, std::uint64_t>;
std::optional<PipeId> pipe_at(const std::string& path);

bool is_terminal(int file);
// Gets a terminal ready for colour and other escape sequences. False if it cannot be.
bool enable_escapes(int file);

// The process.

// For main(). Makes a failed write an error and not sudden death, and gives the arguments that
// follow the program's name, in UTF-8 on Windows.
std::span<char* const> start_program(int count, char** words);

int process_id();
unsigned usable_cores();

// Only where huge pages can be asked for is it finite.
#ifdef __linux__
inline constexpr std::size_t huge_page = std::size_t{2} << 20U;
#else
inline constexpr std::size_t huge_page = SIZE_MAX;
#endif
void advise_huge_pages(void* block, std::size_t bytes);
// Page faults are a third of a run on a list of common size. This puts the next 4 MiB of the heap
// on huge pages, where the system has them.
void start_heap_on_huge_pages();

// Other processes.

// Is gone once it is closed.
int open_scratch_file();

// A shell command or a function, at work in a process of its own. All that it starts ends with
// this object, or with our own process.
class Child {
 public:
  using Files = std::array<int, 3>;  // Its standard input, output and error.

  Child(const std::string& command, const Files& files);
  // Without fork, the work is done here and now, and is given the same files.
  Child(const std::function<int(const Files&)>& work, const Files& files);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Nothing while it runs. Then how it failed, or no text if it did not.
  std::optional<std::string> ending();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Text in other encodings.

// Turns each block into UTF-8, and an empty one ends the text. A bad sequence becomes the byte
// 0xFF, to be refused with its line. It is null for an unknown encoding.
using Decoder = std::function<std::string(std::string_view block)>;
Decoder decoder_for(const std::string& encoding);

// "utf16le" for UTF-16LE and utf_16_le.
inline std::string bare_name(std::string encoding) {
  std::erase_if(encoding, [](char c) { return c == '-' || c == '_'; });
  for (char& c : encoding) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return encoding;
}

}  // namespace wordladder::os
