#include "wordlist/sources.hpp"

#include <utility>
#include <wordladder/error.hpp>

#include "text/advice.hpp"

namespace wordladder::detail {

ByteSource memory_source(std::string_view bytes) {
  return [bytes](char* buffer, std::size_t size) mutable {
    const std::size_t copied = bytes.copy(buffer, size);
    bytes.remove_prefix(copied);
    return copied;
  };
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
  throw Error(ErrorCode::limit, "the list, once unpacked, is past its size limit" +
                                    advice({"raise " + option("max_bytes"), "use a smaller list"}));
}

}  // namespace wordladder::detail
