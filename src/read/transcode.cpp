#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "read/decode.hpp"

namespace wordladder::detail {
namespace {

class Transcoder {
 public:
  Transcoder(ByteSource source, const std::string& encoding)
      : source_(std::move(source)), converter_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) refuse_encoding(encoding);
  }
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder() { iconv_close(converter_); }

  std::size_t read(char* buffer, std::size_t size) {
    while (given_ == output_.size() && !ended_) convert_block();
    const std::size_t copied = output_.copy(buffer, size, given_);
    given_ += copied;
    return copied;
  }

 private:
  void convert_block() {
    constexpr std::size_t block_size = std::size_t{16} << 10U;
    constexpr std::size_t most_growth = 16;
    const std::size_t kept = input_.size();
    input_.resize(kept + block_size);
    input_.resize(kept + source_(input_.data() + kept, block_size));
    ended_ = input_.size() == kept;

    output_.resize((input_.size() + 1) * most_growth);
    char* in = input_.data();
    char* out = output_.data();
    std::size_t in_left = input_.size();
    std::size_t out_left = output_.size();
    const bool stopped = iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX;
    // EINVAL is a sequence that the block cut in two, unless no block follows.
    const bool bad = stopped && (errno == EILSEQ || ended_);
    ended_ = ended_ || bad;
    if (ended_) iconv(converter_, nullptr, nullptr, &out, &out_left);

    output_.resize(output_.size() - out_left);
    if (bad) output_ += '\xFF';
    input_.erase(0, input_.size() - in_left);
    given_ = 0;
  }

  ByteSource source_;
  iconv_t converter_;
  std::string input_;
  std::string output_;
  std::size_t given_ = 0;
  bool ended_ = false;
};

}  // namespace

ByteSource transcode(ByteSource source, const std::string& encoding) {
  return [transcoder = std::make_shared<Transcoder>(std::move(source), encoding)](
             char* buffer, std::size_t size) { return transcoder->read(buffer, size); };
}

}  // namespace wordladder::detail
