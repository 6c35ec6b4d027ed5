#include <algorithm>
#include <map>
#include <wordladder/puzzle.hpp>
#include <wordladder/text.hpp>

#include "pack/keys.hpp"
#include "read/marks.hpp"
#include "sheet/book.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {

using namespace detail;

namespace {

// One of our own lists as a person would type it.
std::string list_cell(const Plain::List& list, bool are_phrases) {
  std::vector<std::string> items;
  for (const Plain& item : list) {
    std::string& text = items.emplace_back(std::get<std::string>(item.value()));
    if (!are_phrases && (split_words(text) != Ladder{text} || is_comment(text)))
      text = formatted("\"{}\"", text);
    for (std::size_t bar = 0; are_phrases && (bar = text.find('|', bar)) != npos; bar += 2)
      text.insert(bar, "|");
  }
  return join(items, are_phrases ? clue_separator : " ");
}

std::string cell_of(const Plain& value) {
  if (const auto* const text = std::get_if<std::string>(&value.value())) return *text;
  std::string json;
  if (!value.is_null()) write_json(value, [&](std::string_view piece) { json += piece; });
  return std::string(trim(json));
}

// Our own columns that any puzzle has come first, and then the others as they are met.
void write_csv(const std::vector<Puzzle>& puzzles, const TextSink& sink) {
  std::vector<std::string> headings;
  std::vector<std::map<std::size_t, std::string>> rows(puzzles.size());
  bool ascii = true;
  const auto escaped = [&](const std::string& text) {
    ascii = ascii && std::ranges::all_of(text, [](char c) { return byte_of(c) < 0x80; });
    return escape::csv(text);
  };
  for (const PackKey& key : pack_keys()) {
    const std::string_view name = key.field.name;
    bool is_used = !key.write(Puzzle()).is_null();
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      const Plain value = key.write(puzzles[at]);
      if (value.is_null()) continue;
      is_used = true;
      const auto* const list = std::get_if<Plain::List>(&value.value());
      const std::string cell = list != nullptr
                                   ? list_cell(*list, is_among(name, " clues changes sounds "))
                                   : cell_of(value);
      if (name != "count" || cell != "0") rows[at][headings.size()] = escaped(cell);
    }
    if (is_used) headings.emplace_back(name);
  }
  std::map<std::string, std::size_t> columns;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    for (const auto& [name, value] : puzzles[at].others) {
      const auto [column, is_new] = columns.emplace(name, headings.size());
      if (is_new) headings.push_back(escaped(name));
      rows[at][column->second] = escaped(cell_of(value));
    }
  }
  if (!ascii) sink(byte_order_mark);  // Without it, Excel takes UTF-8 for the local code page.
  sink(join(headings, ",") + "\n");
  for (const auto& row : rows) {
    std::vector<std::string> cells(headings.size());
    for (const auto& [column, cell] : row) cells[column] = cell;
    sink(join(cells, ",") + "\n");
  }
}

}  // namespace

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
    case PackFormat::html: write_sheet({{"", puzzles}}, sheet, sink); break;
  }
}

void write_book(const std::vector<Section>& sections, PackFormat format, const SheetOptions& sheet,
                const TextSink& sink) {
  if (format == PackFormat::html) {
    write_sheet(sections, sheet, sink);
    return;
  }
  std::vector<Puzzle> all;
  for (const Section& section : sections)
    all.insert(all.end(), section.puzzles.begin(), section.puzzles.end());
  write_pack(all, format, sink);
}

}  // namespace wordladder
