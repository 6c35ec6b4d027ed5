#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>
#include <wordladder/error.hpp>

#include "read/decode.hpp"
#include "support/buffer.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t inflate_size = std::size_t{64} << 10U;

class Inflater {
 public:
  explicit Inflater(ByteSource packed) : packed_(std::move(packed)) {
    constexpr int gzip_only = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, gzip_only) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::size_t read(char* buffer, std::size_t size) {
    const auto room = static_cast<uInt>(std::min(size, inflate_size));
    stream_.next_out = reinterpret_cast<Bytef*>(buffer);
    stream_.avail_out = room;
    while (stream_.avail_out == room && has_input()) {
      if (between_members_ && *stream_.next_in == 0) {  // Tape tools pad with zeros.
        ++stream_.next_in;
        --stream_.avail_in;
        continue;
      }
      const int status = inflate(&stream_, Z_NO_FLUSH);
      if (status == Z_MEM_ERROR) throw std::bad_alloc();
      if (status != Z_OK && status != Z_STREAM_END) {
        throw Error(ErrorCode::malformed, "the gzip data is damaged");
      }
      between_members_ = status == Z_STREAM_END;
      if (between_members_) inflateReset(&stream_);
    }
    if (stream_.avail_out == room && !between_members_) {
      throw Error(ErrorCode::malformed, "the gzip data is cut short; copy or download it again");
    }
    return room - stream_.avail_out;
  }

 private:
  bool has_input() {
    if (stream_.avail_in == 0) {
      stream_.next_in = reinterpret_cast<const Bytef*>(input_.data());
      stream_.avail_in = static_cast<uInt>(packed_(input_.data(), input_.size()));
    }
    return stream_.avail_in > 0;
  }

  ByteSource packed_;
  Buffer<char> input_ = Buffer<char>(inflate_size);
  z_stream stream_{};
  bool between_members_ = false;
};

// Word lists pack by a factor under ten. A stream that starts at many times that may be a bomb,
// so it is measured without being kept. Its packed form is small enough to hold.
void refuse_if_bomb(ByteSource& packed, std::uint64_t max_bytes) {
  constexpr std::uint64_t suspect_ratio = 40;
  constexpr std::size_t probe_bytes = std::size_t{16} << 10U;
  constexpr std::size_t most_held = std::size_t{16} << 20U;
  Buffer<char> sink(inflate_size);
  const auto unpacks_past = [&](const std::string& head, std::uint64_t bound) {
    Inflater inflater(memory_source(head));
    std::uint64_t total = 0;
    std::uint64_t since_break = 0;
    try {
      while (const std::size_t count = inflater.read(sink.data(), sink.size())) {
        total += count;
        if (total > bound) return true;
        // One endless field is refused sooner by the reader, and for the better reason.
        const bool broken = std::any_of(sink.data(), sink.data() + count, [](char c) {
          return c == '\n' || c == '\r' || c == ' ' || c == ',';
        });
        since_break = broken ? 0 : since_break + count;
        if (since_break > most_held) return false;
      }
    } catch (const Error&) {
      return false;  // The head ran out, or the real reading will report the damage.
    }
    return false;
  };
  if (unpacks_past(peek(packed, probe_bytes), probe_bytes * suspect_ratio) &&
      unpacks_past(peek(packed, most_held), max_bytes)) {
    refuse_as_too_large();
  }
}

}  // namespace

bool is_gzip(ByteSource& source) { return peek(source, 2) == "\x1F\x8B"; }

ByteSource gunzip(ByteSource source, std::uint64_t max_bytes) {
  if (!is_gzip(source)) return source;
  refuse_if_bomb(source, max_bytes);
  return [inflater = std::make_shared<Inflater>(std::move(source))](
             char* buffer, std::size_t size) { return inflater->read(buffer, size); };
}

}  // namespace wordladder::detail
