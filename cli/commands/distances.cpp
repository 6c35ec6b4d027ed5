#include <wordladder/searcher.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_distances(const Arguments& arguments, Console& console) {
  const Dictionary dictionary = load_dictionary(arguments, console);
  const std::string& word = arguments.operands()[0];
  const std::vector<Distance> distances = Searcher(dictionary, console.progress()).distances(word);
  note_if_unlisted(console, dictionary, word);

  if (arguments.has("--json")) {
    console.print_json(
        Plain().set("word", distances.front().word).set("steps", describe(distances)));
    return Status::yes;
  }
  console << "word,steps\n";
  for (const Distance& distance : distances) {
    console << escape::csv(as_cell(console, dictionary, distance.word)) << "," << distance.steps
            << "\n";
  }
  return Status::yes;
}

}  // namespace

Command distances_command() {
  return {"distances",
          "WORD",
          1,
          1,
          "Give the steps to every word in reach, as CSV",
          {json_option},
          true,
          {"wordladder distances warm > warm.csv", "wordladder distances warm --json"},
          run_distances};
}

}  // namespace wordladder::cli
