#include <array>
#include <utility>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "text/advice.hpp"

namespace wordladder {
namespace {

std::string message(const std::string& cause, const Place& place) {
  using plumbing::formatted;
  if (place.file.empty())
    return place.line == 0 ? cause : formatted("line {}: {}", place.line, cause);
  const std::string file = escape::terminal(place.file);
  return place.line == 0 ? formatted("{}: {}", file, cause)
                         : formatted("{}:{}: {}", file, place.line, cause);
}

}  // namespace

std::string_view name(ErrorCode code) noexcept {
  constexpr std::array names = {"bad_argument", "bad_word",  "unreadable", "bad_encoding",
                                "malformed",    "ambiguous", "empty_list", "unsupported",
                                "limit",        "cancelled"};
  return names[static_cast<std::size_t>(code)];
}

Error::Error(ErrorCode code, std::string cause, Place place, int system_error)
    : std::runtime_error(""),
      code_(code),
      place_(std::move(place)),
      system_error_(system_error),
      unspelled_(std::move(cause)) {
  plumbing::SpelledText spelled = plumbing::spell(unspelled_, {});
  cause_ = std::move(spelled.text);
  options_ = std::move(spelled.options);
  std::runtime_error::operator=(std::runtime_error(message(cause_, place_)));
}

Error Error::spelled(const OptionSpeller& speller) const {
  if (!speller || unspelled_ == cause_) return *this;
  plumbing::SpelledText spelled = plumbing::spell(unspelled_, speller);
  Error error(code_, std::move(spelled.text), place_, system_error_);
  error.options_ = std::move(spelled.options);
  error.choices_ = choices_;
  return error;
}

Error Error::at(Place place) const {
  Error error(code_, unspelled_, std::move(place), system_error_);
  error.options_ = options_;
  error.choices_ = choices_;
  return error;
}

Error Error::with(std::vector<Choice> choices) const {
  Error error = *this;
  error.choices_ = std::move(choices);
  return error;
}

Plain describe(const Choice& choice) {
  Plain fields;
  fields.set("option", choice.option).set("value", choice.value).set("example", choice.example);
  return fields;
}

Plain describe(const Error& error) {
  const Place& place = error.place();
  Plain fields;
  fields.set("code", name(error.code())).set("message", std::string_view(error.what()));
  fields.set("file", place.file.empty() ? Plain() : place.file);
  fields.set("line", place.line == 0 ? Plain() : place.line).set("options", error.options());
  fields.set("choices", error.choices());
  return fields;
}

}  // namespace wordladder
