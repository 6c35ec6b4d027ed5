#include "support/input_file.hpp"

#include <array>
#include <cerrno>
#include <system_error>
#include <wordladder/error.hpp>
#include <wordladder/word_list.hpp>

namespace wordladder::plumbing {

std::string read_whole(const ByteSource& source) {
  std::string text;
  std::array<char, 16384> block{};
  while (const std::size_t count = source(block.data(), block.size())) {
    if (text.size() + count > ReadOptions{}.max_bytes) {
      throw Error(ErrorCode::limit, "the input is past the limit of 2 GiB");
    }
    text.append(block.data(), count);
  }
  return text;
}

InputFile::InputFile(const std::string& path) : name_(path), owned_(true) {
  if (path.find('\0') != std::string::npos) fail(EINVAL);
  file_ = os::open_to_read(path);
  if (file_ < 0) fail(errno);
}

InputFile::~InputFile() {
  if (owned_) os::close_file(file_);
}

void InputFile::fail(int error) const {
  throw Error(ErrorCode::unreadable,
              error == EISDIR ? "this is a folder, not a file"
                              : "cannot be read: " + std::generic_category().message(error),
              {name_}, error);
}

std::uint64_t InputFile::size() const {
  const std::int64_t size = os::size_of(file_);
  if (size < 0) fail(errno);
  return static_cast<std::uint64_t>(size);
}

ByteSource InputFile::source() const {
  return [this](char* buffer, std::size_t size) {
    const std::ptrdiff_t count = os::read_some(file_, buffer, size);
    if (count < 0) fail(errno);
    return static_cast<std::size_t>(count);
  };
}

std::string InputFile::read_all() const try {
  return read_whole(source());
} catch (const Error& error) {
  throw error.at({name_});
}

}  // namespace wordladder::plumbing
