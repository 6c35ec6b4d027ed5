// Any bytes get a verdict as a reply, and an answer as a move.

#include <cstdlib>
#include <wordladder/wordladder.hpp>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace wordladder;
  static const WordList words({"cold", "cord", "card", "word", "ward", "warm", "war"});
  static const Dictionary plain(words);
  static const Dictionary wide(words, {.moves = {.insert_delete = true}, .letters = "french"});
  const std::string_view text(data, size);
  for (const Dictionary& dictionary : {plain, wide}) {
    Searcher searcher(dictionary);
    for (const PlayOptions& options :
         {PlayOptions{.extract = true},
          PlayOptions{.from = "cold", .to = "warm", .extract = true}}) {
      const CheckResult result = check(searcher, read_ladder(dictionary, text, options), options);
      if (result.score > 0.5 && !result.valid()) std::abort();
    }
    if (const Turn turn = Game(dictionary, "cold", "warm").play(text);
        turn.accepted != turn.message.empty())
      std::abort();
  }
  return 0;
}
