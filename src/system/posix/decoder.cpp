#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "system/system.hpp"

namespace wordladder::os {

Decoder decoder_for(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
  return [converter = std::shared_ptr<std::remove_pointer_t<iconv_t>>(opened, iconv_close),
          input = std::string()](std::string_view block) mutable {
    constexpr std::size_t most_growth = 16;
    input += block;
    std::string output((input.size() + 1) * most_growth, '\0');
    char* in = input.data();
    char* out = output.data();
    std::size_t in_left = input.size();
    std::size_t out_left = output.size();
    const bool stopped = iconv(converter.get(), &in, &in_left, &out, &out_left) == SIZE_MAX;
    // EINVAL is a sequence that the block cut in two, unless no block follows.
    const bool bad = stopped && (errno == EILSEQ || block.empty());
    if (block.empty()) iconv(converter.get(), nullptr, nullptr, &out, &out_left);
    output.resize(output.size() - out_left);
    input.erase(0, input.size() - in_left);
    return bad ? output + '\xFF' : output;
  };
}

}  // namespace wordladder::os
