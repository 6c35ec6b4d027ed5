#include <wordladder/fill.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_order(const Arguments& arguments, Console& console) {
  const std::optional<std::uint64_t> limit = arguments.number("--limit");
  const auto options = arguments.options<FillOptions>(console);
  const Dictionary dictionary = load_dictionary(arguments, console, operand_input(arguments));
  const Ladder words = read_operands(arguments, dictionary, false);
  LadderRange ladders = order(dictionary, words, options);
  const bool any = LadderRange(ladders).next(options.progress) != nullptr;
  if (arguments.has("--json")) {
    console.print_json(
        Plain().set("ladders", describe(std::move(ladders), limit, options.progress)));
  } else if (any) {
    show_ladders(console, dictionary, ladders, limit);
  } else {
    console << "No order of these words is a ladder.\n";
  }
  return any ? Status::yes : Status::no;
}

}  // namespace

Command order_command() {
  return {
      "order",
      "WORD...",
      1,
      any_number,
      "Put the words of a scrambled ladder in order; ? or . is any letter",
      together({{json_option, {"limit", "N", "Stop after N ladders"}},
                without(options_in<FillOptions>(), "allow_unlisted_end")}),
      true,
      {"wordladder order ward cold card warm cord", "wordladder order horn corn cord .... care"},
      run_order};
}

}  // namespace wordladder::cli
