#include "request.hpp"

#include <algorithm>

#include "text/advice.hpp"

namespace wordladder::plumbing {

namespace {

template <class Kind>
const Kind& expect(const Plain& value, const char* complaint) {
  const Kind* const found = std::get_if<Kind>(&value.value());
  if (found == nullptr) throw WrongType(complaint);
  return *found;
}

}  // namespace

Request::Request(const Plain& arguments)
    : fields_(&expect<Plain::Record>(arguments, "expected an object")) {}

const Plain& Request::operator[](std::string_view name) const {
  static const Plain missing;
  const auto found = std::ranges::find(*fields_, name, &Plain::Field::name);
  return found == fields_->end() ? missing : found->value;
}

// As Python and JavaScript judge truth.
bool Request::flag(std::string_view name) const {
  const Plain::Value& value = (*this)[name].value();
  if (const bool* truth = std::get_if<bool>(&value)) return *truth;
  if (const auto* number = std::get_if<std::uint64_t>(&value)) return *number != 0;
  if (const auto* text = std::get_if<std::string>(&value)) return !text->empty();
  return has(name);
}

std::string Request::text(std::string_view name, std::string_view otherwise) const {
  return has(name) ? text(name) : std::string(otherwise);
}

std::vector<std::string> Request::texts(std::string_view name) const {
  std::vector<std::string> all;
  if (!has(name)) return all;
  all.reserve(list(name).size());
  for (const Plain& item : list(name)) all.push_back(as_text(item));
  return all;
}

std::string Request::comma_list(std::string_view name) const {
  return std::holds_alternative<Plain::List>((*this)[name].value()) ? join(texts(name), ",")
                                                                    : text(name);
}

std::pair<std::size_t, std::size_t> Request::range(std::string_view name) const {
  const auto* const ends = std::get_if<Plain::List>(&(*this)[name].value());
  const auto side = [&](std::size_t which) {
    const Plain& given = ends != nullptr && ends->size() == 2 ? (*ends)[which] : (*this)[name];
    return static_cast<std::size_t>(as_number(given, name, 0, SIZE_MAX));
  };
  return {side(0), side(1)};
}

std::vector<PuzzleInput> Request::inputs(std::string_view name) const {
  std::vector<PuzzleInput> all;
  if (!has(name)) return all;
  for (const Plain& item : list(name)) {
    const Request fields(item);
    PuzzleInput& input =
        all.emplace_back(PuzzleInput{fields.text("name"), fields.text("content", "")});
    if (!fields.has("rows")) continue;
    for (const Plain& row : fields.list("rows")) {
      std::vector<std::string>& cells = input.rows.emplace_back();
      const bool is_word = std::holds_alternative<std::string>(row.value());
      for (const Plain& cell : is_word ? std::span(&row, 1) : std::span(as_list(row)))
        cells.push_back(as_text(cell));
    }
  }
  return all;
}

const std::string& Request::as_text(const Plain& value) {
  return expect<std::string>(value, "expected a string");
}

const Plain::List& Request::as_list(const Plain& value) {
  return expect<Plain::List>(value, "expected a list");
}

std::uint64_t Request::as_number(const Plain& value, std::string_view name, std::uint64_t least,
                                 std::uint64_t most) {
  const auto* const number = std::get_if<std::uint64_t>(&value.value());
  if (number != nullptr && *number >= least && *number <= most) return *number;
  if (number != nullptr && *number < least)
    throw Error(ErrorCode::bad_argument, formatted("{} must be at least {}", option(name), least));
  throw Error(ErrorCode::bad_argument,
              formatted("{} must be a whole number from {} to {}", option(name), least, most));
}

}  // namespace wordladder::plumbing
