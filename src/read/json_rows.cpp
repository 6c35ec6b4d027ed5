#include "read/json_rows.hpp"

#include <algorithm>

#include "read/cells.hpp"
#include "read/sample.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

using Kind = Value::Kind;

constexpr std::size_t most_fields = 32;  // An object with more keys is no record or wrapper.

// A record on each line, though the first may be damaged. One pair is enough, as more may follow.
bool is_json_lines(std::string_view sample, const Form& form) {
  const std::vector<Line> lines = content_lines(sample, 20);
  if (lines.empty()) return false;
  const auto is_whole = [](std::string_view text) {
    return whole_literal(text).kind >= Kind::quoted;
  };
  if (lines.size() > 1 && is_whole(lines.back().text) && mostly(lines, is_whole))
    return form.is_pair() || is_whole(lines[0].text);
  const Value first = whole_literal(lines[0].text);
  const auto holds_records = [&](const Value& item) {
    return first.kind == Kind::array ? item.has_items()
                                     : !item.items.empty() && item.items[0].has_items();
  };
  return form.is_pair() && first.has_items() && std::ranges::none_of(first.items, holds_records);
}

// Records have their keys in common, and lists of words do not.
bool are_alike(const Value& a, const Value& b) {
  return a.kind == Kind::object && b.kind == Kind::object && !a.items.empty() &&
         std::ranges::count(b.items, a.items[0].key, &Value::key) > 0;
}

}  // namespace

JsonRows::JsonRows(TextStream& stream, const Form& form, Notes& notes)
    : stream_(stream), form_(form), notes_(notes), by_line_(is_json_lines(stream.sample(), form)) {
  std::vector<Value> roots;
  for (std::string name; !by_line_ && !is_open_ && find_literal_ahead(name);) {
    Value& root = roots.emplace_back(reader_.open());
    root.key = name;
    for (Value item; !is_open_ && reader_.read_item(root, item);) {
      root.items.push_back(std::move(item));
      is_open_ = root.items.size() == sample_lines && roots.size() == 1 && name.empty();
    }
  }
  if (is_open_)
    list_ = std::move(roots[0]);
  else if (!roots.empty())
    choose(std::move(roots));

  std::vector<double> numbers;
  for (const Value& item : list_.items) {
    if (const auto number = parse_number(item.text); number && !item.key.empty())
      numbers.push_back(*number);
  }
  ranks_ = are_ranks(numbers);
  if (ranks_) notes.note("took the numbers for ranks, not frequencies");
}

bool JsonRows::find_literal_ahead(std::string& name) {
  while (reader_.peek(), !stream_.at_end()) {
    const std::string_view text = stream_.ahead(max_field_bytes);
    if (is_one_of(text[0], ",;)")) {
      stream_.pass(1);
    } else if (const std::size_t at = find_literal(text); at != npos) {
      const auto code =
          tokens(text.substr(0, std::min(at, text.substr(0, at).find_first_of(":="))));
      name = code.empty() ? "" : code.back();
      stream_.pass(at);
      return true;
    } else {
      const std::uint64_t line = stream_.line();
      notes_.skip("what is outside the JSON", trim(stream_.read_line()), line);
    }
  }
  return false;
}

bool JsonRows::is_record(const Value& value) const {
  if (value.kind == Kind::object) {
    return std::ranges::any_of(value.items, [&](const Value& item) {
      return item.kind == Kind::quoted && form_.field_named(item.key) == 0;
    });
  }
  if (value.kind == Kind::array) return !value.items.empty() && value.items[0].kind == Kind::quoted;
  return !form_.needs_two() && value.kind == Kind::quoted && is_one_word(value.text);
}

bool JsonRows::is_named(const Value& list) const {
  return form_.column.empty() ? is_among(list.key, " words entries pairs puzzles clues ")
                              : list.key == form_.column;
}

// An object's keys are its words, unless it only wraps lists: then those are as long as it has
// keys, or are named as lists are.
// NOLINTNEXTLINE(misc-no-recursion): a literal is no more than 8 deep.
std::vector<Value*> JsonRows::lists_in(Value& value, std::size_t depth) {
  const auto records =
      std::ranges::count_if(value.items, [&](auto& item) { return is_record(item); });
  const bool holds_records =
      2 * records > std::ssize(value.items) ||
      (value.items.size() > most_fields && value.items[0].kind != Kind::bare);
  const bool is_chosen = !form_.column.empty() && is_named(value);
  if (value.kind == Kind::array || is_chosen)
    return depth == 0 || holds_records || is_chosen ? std::vector{&value} : std::vector<Value*>();
  if (value.kind != Kind::object) return {};

  std::vector<Value*> inner;
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    Value& item = value.items[at];
    if (at + 1 < value.items.size() && are_alike(item, value.items[at + 1]) && !is_named(item) &&
        form_.column.empty())
      return {&value};
    std::ranges::copy(lists_in(item, depth + 1), std::back_inserter(inner));
  }
  const auto outweighs = [&](const Value* list) {
    const bool may_wrap = value.items.size() <= most_fields || !form_.column.empty();
    return (is_named(*list) && may_wrap) ||
           list->items.size() >=
               std::max<std::size_t>(value.items.size(), list->kind == Kind::object ? 2 : 1);
  };
  if (std::ranges::none_of(inner, outweighs)) return {&value};
  for (const Value& item : value.items) {
    if (!item.has_items()) notes_.skip("what is outside the list", item.key, item.line);
  }
  // Beside a longer list, a small object is only about it.
  const std::size_t longest =
      std::ranges::max(inner, {}, [](auto* list) { return list->items.size(); })->items.size();
  std::erase_if(inner, [&](const Value* list) {
    return list->kind == Kind::object && list->items.size() < std::min(longest, most_fields) &&
           !is_named(*list);
  });
  return inner;
}

void JsonRows::choose(std::vector<Value> roots) {
  const auto is_lone_record = [&](const Value& root) {
    return root.kind == Kind::object && root.key.empty() && is_record(root) &&
           (form_.is_pair() || roots.size() > 1 || (form_.needs_two() && root.items.size() == 2));
  };
  if (std::ranges::all_of(roots, is_lone_record)) {
    list_.items = std::move(roots);
    return;
  }
  std::vector<Value*> lists;
  for (Value& root : roots) std::ranges::copy(lists_in(root, 0), std::back_inserter(lists));
  const auto named = [&](const Value* list) { return is_named(*list); };
  const bool one_is_named = std::ranges::count_if(lists, named) == 1;
  Value* const chosen = one_is_named ? *std::ranges::find_if(lists, named) : lists[0];
  const bool column_is_key = !chosen->items.empty() && chosen->items[0].kind == Kind::object;
  if (!one_is_named && (lists.size() > 1 || (!form_.column.empty() && !column_is_key))) {
    std::vector<Choice> choices;
    std::vector<std::string> names;
    for (const Value* list : lists) {
      if (list->key.empty() || names.size() == 12) continue;
      choices.push_back({"column", list->key});
      names.push_back(quote(list->key));
    }
    const std::string pick = formatted("pick {} with {}", listed(names, "or"), option("column"));
    const Place place{.line = lists.back()->line};
    if (lists.size() == 1)
      throw Error(ErrorCode::bad_argument,
                  formatted("{} {} names no list here", option("column"), quote(form_.column)),
                  place);
    throw Error(ErrorCode::ambiguous,
                formatted("this JSON holds {} lists{}", lists.size(),
                          advice({names.empty() ? "merge them" : pick, "keep only one"})),
                place)
        .with(std::move(choices));
  }
  for (const Value* list : lists) {
    if (list != chosen)
      notes_.skip("other lists", list->key, list->line,
                  advice({"pick one with " + option("column")}));
  }
  list_ = std::move(*chosen);
}

bool JsonRows::next(Value& row) {
  if (taken_ < list_.items.size()) {
    row = std::move(list_.items[taken_++]);
    return true;
  }
  is_open_ = is_open_ && reader_.read_item(list_, row);
  if (is_open_) return true;
  if (std::string name; !by_line_ && find_literal_ahead(name))
    throw Error(ErrorCode::ambiguous, "this JSON holds 2 lists; keep only one",
                {.line = stream_.line()});
  while (reader_.peek() == '\0' && !stream_.at_end() && is_one_of(stream_.ahead(1)[0], "\r\n"))
    stream_.read_line();
  if (stream_.at_end()) return false;
  row = reader_.read();
  if (reader_.peek() == '\0') return true;
  throw Error(ErrorCode::malformed, "bad JSON: more follows the record on its line",
              {.line = row.line});
}

}  // namespace wordladder::detail
