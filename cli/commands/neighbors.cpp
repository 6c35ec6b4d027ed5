#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_neighbors(const Arguments& arguments, Console& console) {
  const Dictionary dictionary = load_dictionary(arguments, console);
  const std::string word = dictionary.spelling(arguments.operands()[0]);
  const std::vector<std::string> neighbors = dictionary.neighbors(word);
  note_if_unlisted(console, dictionary, word);
  if (arguments.has("--json")) {
    std::vector<std::string> offensive = neighbors;
    std::erase_if(offensive,
                  [&](const std::string& each) { return !dictionary.is_offensive(each); });
    console.print_json(
        Plain().set("word", word).set("neighbors", neighbors).set("offensive", offensive));
    return Status::yes;
  }
  if (neighbors.empty()) console.note("no word is one step from " + quote(word));
  show_words(console, dictionary, neighbors);
  return Status::yes;
}

}  // namespace

Command neighbors_command() {
  return {"neighbors",
          "WORD",
          1,
          1,
          "List the words one step from a word",
          {json_option},
          true,
          {"wordladder neighbors cold", "wordladder neighbors stop --moves anagram"},
          run_neighbors};
}

}  // namespace wordladder::cli
