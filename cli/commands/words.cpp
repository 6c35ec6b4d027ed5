#include <wordladder/analysis.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_words(const Arguments& arguments, Console& console) {
  const auto options = arguments.options<AnalysisOptions>(console);
  const Dictionary dictionary = load_dictionary(arguments, console);
  if (!arguments.has("--json")) {
    // In a file it is a word list, to be read back as it is.
    const std::vector<std::string> words = dictionary.words(options.length);
    if (console.is_terminal()) {
      show_words(console, dictionary, words);
    } else {
      for (const std::string& word : words) console << word << "\n";
    }
    return Status::yes;
  }
  // A stream, as the fields of millions of words are too many to hold.
  const std::vector<WordInfo> words = word_info(dictionary, options);
  const Plain stream([&, next = words.begin()]() mutable {
    return next == words.end() ? Plain() : describe(*next++);
  });
  console.print_json(Plain().set("words", stream));
  return Status::yes;
}

}  // namespace

Command words_command() {
  return {"words",
          "",
          0,
          0,
          "List the accepted words",
          together({{{"json", "", "Print JSON, with each word's grade and number of neighbours"}},
                    options_in<AnalysisOptions>()}),
          true,
          {"wordladder words --length 5 --only common", "wordladder words --length 3 --json"},
          run_words};
}

}  // namespace wordladder::cli
