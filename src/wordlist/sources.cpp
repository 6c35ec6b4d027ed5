#include "wordlist/sources.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>
#include <wordladder/error.hpp>

#include "text/phrases.hpp"

namespace wordladder::detail {
namespace {

[[noreturn]] void refuse_unreadable(int error) {
  const std::string cause =
      error == EISDIR ? "this is a folder, not a file"
                      : concat("cannot be read: ", std::generic_category().message(error));
  throw Error(ErrorCode::unreadable, cause, {}, error);
}

}  // namespace

ByteSource memory_source(std::string_view bytes) {
  return [bytes](char* buffer, std::size_t size) mutable {
    const std::size_t copied = bytes.copy(buffer, size);
    bytes.remove_prefix(copied);
    return copied;
  };
}

ByteSource file_source(const std::string& path, std::uint64_t max_bytes) {
  if (path.find('\0') != std::string::npos) refuse_unreadable(EINVAL);
  std::FILE* const opened = std::fopen(path.c_str(), "rb");
  if (opened == nullptr) refuse_unreadable(errno);
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* f) { (void)std::fclose(f); });
  (void)std::setvbuf(opened, nullptr, _IONBF, 0);  // Every reader brings its own buffer.

  struct stat status{};
  if (fstat(fileno(opened), &status) != 0) refuse_unreadable(errno);
  if (S_ISDIR(status.st_mode)) refuse_unreadable(EISDIR);

  ByteSource source = [file](char* buffer, std::size_t size) {
    const std::size_t count = std::fread(buffer, 1, size, file.get());
    if (std::ferror(file.get()) != 0) refuse_unreadable(errno);
    return count;
  };
  if (std::cmp_greater(status.st_size, max_bytes) && !is_gzip(peek(source, 2))) {
    refuse_as_too_large();
  }
  return source;
}

std::string peek(ByteSource& source, std::size_t size) {
  std::string head(size, '\0');
  std::size_t filled = 0;
  bool ended = false;
  while (filled < size && !ended) {
    const std::size_t count = source(head.data() + filled, size - filled);
    filled += count;
    ended = count == 0;
  }
  head.resize(filled);
  source = [head, ended, given = std::size_t{0}, rest = std::move(source)](
               char* buffer, std::size_t room) mutable -> std::size_t {
    // A terminal that has signalled its end must not be asked again.
    if (given == head.size()) return ended ? 0 : rest(buffer, room);
    const std::size_t copied = head.copy(buffer, room, given);
    given += copied;
    return copied;
  };
  return head;
}

void refuse_as_too_large() {
  throw Error(ErrorCode::limit,
              "the list is past its size limit (2 GiB once unpacked, unless --max-bytes sets "
              "another)");
}

}  // namespace wordladder::detail
