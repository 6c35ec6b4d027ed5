// Whatever a pack holds, audit either refuses it whole or reports in words safe for a terminal.

#include <cstdlib>
#include <wordladder/wordladder.hpp>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace wordladder;
  static const Dictionary dictionary(
      WordList(std::vector<std::string>{"hit", "hot", "dot", "dog", "cog", "do"}), {.threads = 1});
  try {
    for (const PackProblem& problem : audit(dictionary, {data, size}).problems) {
      if (escape::terminal(problem.message) != problem.message) std::abort();
    }
  } catch (const Error& error) {
    if (error.code() == ErrorCode::bad_word) std::abort();
  }
  return 0;
}
