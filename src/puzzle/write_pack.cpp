#include <algorithm>
#include <map>
#include <wordladder/puzzle.hpp>
#include <wordladder/text.hpp>

#include "puzzle/stored_puzzle.hpp"
#include "puzzle/worksheet.hpp"
#include "read/marks.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {

using namespace detail;

namespace {

std::string cell_of(const Plain::Field& field) {
  const Plain::Value& value = field.value.value();
  if (const auto* const number = std::get_if<std::uint64_t>(&value)) return std::to_string(*number);
  if (const auto* const text = std::get_if<std::string>(&value))
    return field.name == "count" && *text == "0" ? "" : *text;
  const bool are_clues = field.name == "clues";
  std::vector<std::string> items;
  for (const Plain& item : std::get<Plain::List>(value)) {
    std::string& text = items.emplace_back(std::get<std::string>(item.value()));
    if (!are_clues && (split_words(text) != Ladder{text} || is_comment(text)))
      text = formatted("\"{}\"", text);
    for (std::size_t bar = 0; are_clues && (bar = text.find('|', bar)) != npos; bar += 2)
      text.insert(bar, "|");
  }
  return join(items, are_clues ? clue_separator : " ");
}

void write_csv(const std::vector<Puzzle>& puzzles, const TextSink& sink) {
  std::vector<std::string> columns{"from", "to", "moves", "par", "solution", "count", "difficulty"};
  std::vector<std::map<std::string, std::string>> rows;
  bool ascii = true;
  for (const Puzzle& puzzle : puzzles) {
    const Plain fields = describe(puzzle);
    auto& row = rows.emplace_back();
    for (const Plain::Field& field : std::get<Plain::Record>(fields.value())) {
      if (field.name == "format" || field.name == "list") continue;
      if (std::ranges::count(columns, field.name) == 0) columns.push_back(field.name);
      const std::string& cell = row[field.name] = escape::csv(cell_of(field));
      ascii = ascii && std::ranges::all_of(cell, [](char c) { return byte_of(c) < 0x80; });
    }
  }
  if (!ascii) sink(byte_order_mark);  // Without it, Excel takes UTF-8 for the local code page.
  sink(join(columns, ",") + "\n");
  for (auto& row : rows) {
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const std::string& column : columns) cells.push_back(row[column]);
    sink(join(cells, ",") + "\n");
  }
}

}  // namespace

Plain describe(const Puzzle& puzzle) {
  Plain fields;
  fields.set("format", unsigned{pack_format}).set("from", puzzle.from).set("to", puzzle.to);
  fields.set("moves", move_names(puzzle.moves))
      .set("par", puzzle.par)
      .set("solution", puzzle.solution);
  fields.set("count", puzzle.count).set("difficulty", puzzle.difficulty);
  if (!puzzle.date.empty()) fields.set("date", puzzle.date);
  if (!puzzle.list.empty()) fields.set("list", puzzle.list);
  if (puzzle.only != Only::any) fields.set("only", name(puzzle.only));
  if (!puzzle.letters.empty()) fields.set("letters", puzzle.letters);
  if (!puzzle.theme.empty()) fields.set("theme", puzzle.theme);
  if (!puzzle.named.empty()) fields.set("named", puzzle.named);
  if (!puzzle.rungs.empty()) fields.set("rungs", puzzle.rungs);
  if (!puzzle.clues.empty()) fields.set("clues", puzzle.clues);
  if (!puzzle.scrambled.empty()) fields.set("scrambled", puzzle.scrambled);
  return fields;
}

PackFormat parse_pack_format(std::string_view name) {
  return parse_name<PackFormat>("format", name, "jsonl", "csv", "html");
}

void write_pack(const std::vector<Puzzle>& puzzles, PackFormat format, const TextSink& sink) {
  write_pack(puzzles, format, {}, sink);
}

void write_pack(const std::vector<Puzzle>& puzzles, PackFormat format, const SheetOptions& sheet,
                const TextSink& sink) {
  switch (format) {
    case PackFormat::jsonl:
      for (const Puzzle& puzzle : puzzles) write_json(describe(puzzle), sink);
      break;
    case PackFormat::csv: write_csv(puzzles, sink); break;
    case PackFormat::html: write_worksheet(puzzles, sheet, sink); break;
  }
}

}  // namespace wordladder
