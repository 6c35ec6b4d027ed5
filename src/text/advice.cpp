#include "text/advice.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace wordladder::plumbing {
namespace {

using detail::take_until;

constexpr char option_begin = '\x01';
constexpr char option_value = '\x02';
constexpr char option_end = '\x03';
constexpr char advice_begin = '\x1D';
constexpr char remedy_end = '\x1E';
constexpr char advice_end = '\x1F';

std::string as_in_cpp(std::string_view name, std::string_view value) {
  if (name == "par") return "`min_par` to `max_par`";
  if (name == "input_format") name = "format";
  return value.empty() ? formatted("`{}`", name) : formatted("`{}` set to {}", name, value);
}

// False if the user cannot set one of the clause's options.
bool append_clause(std::string_view clause, const OptionSpeller& speller, SpelledText& result) {
  bool can_follow = true;
  result.text += take_until(clause, option_begin);
  while (!clause.empty()) {
    const std::string_view name = take_until(clause, option_value);
    const std::string_view value = take_until(clause, option_end);
    const std::string written = speller ? speller(name, value) : as_in_cpp(name, value);
    can_follow = can_follow && !written.empty();
    result.text += written.empty() ? name : written;
    if (std::ranges::count(result.options, name) == 0) result.options.emplace_back(name);
    result.text += take_until(clause, option_begin);
  }
  return can_follow;
}

}  // namespace

std::string option(std::string_view name, std::string_view value) {
  return formatted("{}{}{}{}{}", option_begin, name, option_value, value, option_end);
}

std::string advice(const std::vector<std::string>& remedies) {
  return formatted("{}{}{}", advice_begin, join(remedies, {&remedy_end, 1}), advice_end);
}

OptionSpeller for_grades(OptionSpeller speller) {
  return [speller = std::move(speller)](std::string_view name, std::string_view value) {
    return name == "column" || name == "input_format" ? "" : speller(name, value);
  };
}

SpelledText spell(std::string_view message, const OptionSpeller& speller) {
  SpelledText result;
  while (!message.empty()) {
    append_clause(take_until(message, advice_begin), speller, result);
    std::vector<std::string> remedies;
    for (std::string_view rest = take_until(message, advice_end); !rest.empty();) {
      SpelledText remedy{{}, result.options};
      if (!append_clause(take_until(rest, remedy_end), speller, remedy)) continue;
      remedies.push_back(std::move(remedy.text));
      result.options = std::move(remedy.options);
    }
    if (!remedies.empty()) result.text += "; " + listed(remedies, "or");
  }
  return result;
}

}  // namespace wordladder::plumbing
