#include "text/phrases.hpp"

#include <algorithm>
#include <vector>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "text/utf8.hpp"

namespace wordladder::plumbing {

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  if (text.size() <= longest) return formatted("\"{}\"", escape::terminal(text));
  std::size_t cut = longest;
  while (cut > 0 && detail::is_continuation(text[cut])) --cut;
  return formatted("\"{}...\"", escape::terminal(text.substr(0, cut)));
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

// The usual ways would swell the WebAssembly.
std::string decimal(double number) {
  std::size_t zeros = 0;
  for (; number >= 1e15; ++zeros) number /= 10;
  std::size_t places = 0;
  for (; number > 0 && number < 1e14; ++places) number *= 10;
  std::string text = formatted("{}", (static_cast<std::uint64_t>(2 * number) + 1) / 2);
  text.append(zeros, '0').insert(0, places + 1 - std::min(places + 1, text.size()), '0');
  text.insert(text.size() - places, ".");
  text.resize(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text + "0" : text;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += separator;
    text += parts[i];
  }
  return text;
}

std::string listed(std::span<const std::string> parts, std::string_view conjunction) {
  if (parts.size() < 2) return join(parts, "");
  return formatted("{} {} {}", join(parts.first(parts.size() - 1), ", "), conjunction,
                   parts.back());
}

std::size_t index_of_name(std::string_view what, std::string_view name,
                          std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  const std::vector<std::string> choices(names.begin(), names.end());
  throw Error(ErrorCode::bad_argument,
              formatted("unknown {} {}; choose {}", what, quote(name), listed(choices, "or")));
}

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  if (path.ends_with(".gz")) path.remove_suffix(3);
  return escape::terminal(path.substr(0, path.rfind('.') == 0 ? path.size() : path.rfind('.')));
}

std::string dot_node(std::string_view word) {
  const std::string name = escape::dot(word);
  return word.starts_with('%') ? formatted("{0} [label={0}]", name) : name;
}

}  // namespace wordladder::plumbing
