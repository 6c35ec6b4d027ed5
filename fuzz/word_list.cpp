// Any bytes are either refused with an Error, or give words that can all be found again.
// The last byte picks the options, and a form feed starts an .aff file.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <wordladder/wordladder.hpp>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace wordladder;
  if (size == 0) return 0;
  const unsigned choice = static_cast<unsigned char>(data[size - 1]);
  ReadOptions options{.max_bytes = 1U << 16U};
  if (choice >= 128) {
    options.format = static_cast<InputFormat>(choice % 13);
    options.column = std::array{"", "", "word", "2"}[choice / 13 % 4];
    options.encoding = choice % 7 == 0 ? "utf-16le" : "";
    options.only_lowercase = choice % 5 == 0;
  }

  const std::string_view bytes(data, size - 1);
  const std::size_t feed = std::min(bytes.find('\f'), bytes.size());
  options.affixes = bytes.substr(feed);

  WordList list;
  try {
    list.read_bytes(bytes.substr(0, feed), "input", options);
  } catch (const Error& error) {
    if (escape::terminal(error.what()) != error.what()) std::abort();
    return 0;
  }
  const Dictionary dictionary(std::move(list), {.threads = 1});
  try {
    for (const std::string& word : dictionary.words()) {
      if (!dictionary.rarity(word)) std::abort();
    }
  } catch (const Error& error) {  // Affixes are applied only now.
    if (error.code() != ErrorCode::limit || options.affixes.empty()) std::abort();
  }
  return 0;
}
