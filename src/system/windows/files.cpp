// Reads and writes go past the C runtime, which would rewrite line ends and stop at Ctrl-Z.

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cerrno>

#include "system/system.hpp"
#include "system/windows/wide.hpp"

namespace wordladder::os {
namespace {

constexpr std::size_t largest_transfer = std::size_t{1} << 30U;

bool other_end_has_gone() {
  const DWORD error = GetLastError();
  return error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED;
}

int fail_with(int error) {
  errno = error;
  return -1;
}

int failed_transfer() {
  if (other_end_has_gone()) return fail_with(EPIPE);
  const DWORD error = GetLastError();
  if (error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL) return fail_with(ENOSPC);
  return fail_with(error == ERROR_ACCESS_DENIED || error == ERROR_LOCK_VIOLATION ? EACCES : EIO);
}

// Nothing unless it is an open pipe.
std::optional<DWORD> bytes_in_pipe(int file) {
  DWORD count = 0;
  if (PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, &count, nullptr) == 0) return {};
  return count;
}

// What has been typed, and not yet asked for.
std::string& typed_ahead() {
  static std::string typed;
  return typed;
}

std::ptrdiff_t read_console(HANDLE console, char* buffer, std::size_t size) {
  std::string& typed = typed_ahead();
  if (typed.empty()) {
    std::wstring line(8192, 0);
    DWORD count = 0;
    if (ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &count, nullptr) == 0)
      return failed_transfer();
    line.resize(count);
    typed = narrowed(line.substr(0, line.find(L'\x1A')));  // Ctrl-Z ends typed input.
  }
  const std::size_t count = typed.copy(buffer, size);
  typed.erase(0, count);
  return static_cast<std::ptrdiff_t>(count);
}

template <class Unit, class Write>
int write_units(std::basic_string_view<Unit> units, const Write& write) {
  for (DWORD count = 0; !units.empty(); units.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min(units.size(), largest_transfer));
    if (write(units.data(), size, &count) == 0) return failed_transfer();
  }
  return 0;
}

}  // namespace

bool exists(const std::string& path) {
  return GetFileAttributesW(widened(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

int open_to_read(const std::string& path) {
  const std::wstring wide = widened(path);
  const int file = _wopen(wide.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  const bool is_folder = file < 0 && exists(path) &&
                         (GetFileAttributesW(wide.c_str()) & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return is_folder ? fail_with(EISDIR) : file;
}

void close_file(int file) { _close(file); }

std::int64_t size_of(int file) {
  // Not _filelength, which moves the file pointer that a child may be writing at.
  LARGE_INTEGER size{};
  if (GetFileType(handle_of(file)) == FILE_TYPE_DISK) GetFileSizeEx(handle_of(file), &size);
  return size.QuadPart;
}

std::ptrdiff_t read_some(int file, char* buffer, std::size_t size) {
  if (is_terminal(file)) return read_console(handle_of(file), buffer, size);
  const auto room = static_cast<DWORD>(std::min(size, largest_transfer));
  for (DWORD count = 0; ReadFile(handle_of(file), buffer, room, &count, nullptr) != 0;) {
    // An empty write to a pipe that stays open is not its end.
    if (count > 0 || room == 0 || !bytes_in_pipe(file)) return count;
  }
  return other_end_has_gone() ? 0 : failed_transfer();
}

bool is_ready(int file, std::chrono::milliseconds wait) {
  if (is_terminal(file)) return !typed_ahead().empty();
  if (GetFileType(handle_of(file)) != FILE_TYPE_PIPE) return true;
  // Nothing can wait on a pipe without reading it.
  for (const auto until = std::chrono::steady_clock::now() + wait;; Sleep(1)) {
    const std::optional<DWORD> count = bytes_in_pipe(file);
    if (!count) return other_end_has_gone();
    if (*count > 0 || std::chrono::steady_clock::now() >= until) return *count > 0;
  }
}

int write_all(int file, std::string_view text) {
  auto* const handle = handle_of(file);
  if (!is_terminal(file))
    return write_units(text, [&](auto... part) { return WriteFile(handle, part..., nullptr); });
  // As UTF-16, since a change of the console's code page would outlast the program.
  return write_units<wchar_t>(
      widened(text), [&](auto... part) { return WriteConsoleW(handle, part..., nullptr); });
}

std::optional<PipeId> pipe_at(const std::string& path) {
  return path == "-" ? std::optional(PipeId()) : std::nullopt;
}

bool is_terminal(int file) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(file), &mode) != 0;
}

bool enable_escapes(int file) {
  constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  DWORD mode = 0;
  return GetConsoleMode(handle_of(file), &mode) != 0 &&
         SetConsoleMode(handle_of(file), mode | escapes) != 0;
}

}  // namespace wordladder::os
