#include "load.hpp"
#include "play/typed.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

void show_neighbors(const Arguments& arguments, Console& console, const Dictionary& dictionary,
                    const std::string& word) {
  std::vector<std::string> neighbors = dictionary.neighbors(word);
  note_if_unlisted(console, dictionary, word);
  const auto is_clean = [&](const std::string& each) { return !dictionary.is_offensive(each); };
  if (arguments.has("--json")) {
    Plain fields = Plain().set("word", word).set("neighbors", neighbors);
    std::erase_if(neighbors, is_clean);
    if (dictionary.can_tell(Only::clean)) fields.set("offensive", neighbors);
    console.print_json(fields);
  } else if (arguments.operands().size() == 1 && operand_input(arguments).empty()) {
    if (neighbors.empty()) console.note("no word is one step from " + quote(word));
    show_words(console, dictionary, neighbors);
  } else {
    for (std::string& each : neighbors) each += is_clean(each) ? "" : " (offensive)";
    console << escape::terminal(
                   formatted("{}:{}{}", word, neighbors.empty() ? "" : " ", join(neighbors, ", ")))
            << "\n";
  }
}

Status run_neighbors(const Arguments& arguments, Console& console) {
  const Dictionary dictionary = load_dictionary(arguments, console, operand_input(arguments));
  if (operand_input(arguments).empty()) {
    for (const std::string& word : arguments.operands())
      show_neighbors(arguments, console, dictionary, dictionary.spelling(word));
    return Status::yes;
  }
  // One a line, as a word may be a phrase or a row of sounds.
  const InputFile input = open_input("-");
  const TypedLines lines =
      typed_lines(input.source(), encoding_of("-", arguments), [&] { return input.is_ready({}); });
  for (std::uint64_t number = 1; const auto line = console.is_closed() ? std::nullopt : lines();
       ++number) {
    try {
      if (!line->empty())
        show_neighbors(arguments, console, dictionary, dictionary.spelling(*line));
    } catch (const Error& error) {
      throw error.at({input.name(), number});
    }
    if (!input.is_ready({})) console.flush();
  }
  return Status::yes;
}

}  // namespace

Command neighbors_command() {
  return {"neighbors",
          "WORD...",
          1,
          any_number,
          "List the words one step from each word; - reads them, one a line",
          {json_option},
          true,
          {"wordladder neighbors cold", "wordladder neighbors stop --moves anagram"},
          run_neighbors};
}

}  // namespace wordladder::cli
