#include "arguments.hpp"

#include <getopt.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include "play/typed.hpp"

namespace wordladder::cli {
namespace {

constexpr int operand_code = 1;
constexpr int first_option_code = 256;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t best =
          std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)});
      diagonal = std::exchange(row[i], best);
    }
  }
  return row.back();
}

std::uint64_t parse_number(std::string_view option, std::string_view text, std::uint64_t least) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < least) {
    throw UsageError(formatted("{} needs a whole number from {} {}, not {}", option, least,
                               error == std::errc::result_out_of_range ? "and below 2^64" : "up",
                               quote(text)));
  }
  return value;
}

bool names_file(const Option& option) { return option.value == "FILE" || option.value == "PACK"; }

Plain content_of_file(const std::string& path) {
  PuzzleInput input = path == "-"
                          ? PuzzleInput{open_input(path).name(), open_input(path).read_all()}
                          : PuzzleInput::from_file(path);
  return Plain::Record{{"name", input.name}, {"content", std::move(input.bytes)}};
}

[[noreturn]] void refuse_unknown(const Command& command, std::string_view typed) {
  const std::string start = formatted("{} has no option {}", command.name, quote(typed));
  if (!typed.starts_with("--")) {
    throw UsageError(start + "; put -- before words that start with a dash");
  }
  if (typed == "--words") throw UsageError(start + ", as the problem brings its own list");
  std::vector<std::string> names;
  for (const Option& option : command.all_options()) names.push_back(flag_of(option));
  const std::string_view meant = closest(typed, names);
  throw UsageError(meant.empty() ? start : formatted("{}; did you mean {}?", start, meant));
}

void check_operand_count(const Command& command, const std::vector<std::string>& operands) {
  if (operands.size() < command.fewest_operands) {
    throw UsageError(formatted("{} needs {}, as in: {}", command.name, command.operands,
                               command.examples.front()));
  }
  if (operands.size() > command.most_operands) {
    throw UsageError(formatted("unexpected {}: {} takes {}", quote(operands[command.most_operands]),
                               command.name,
                               command.operands.empty() ? "only options" : command.operands));
  }
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): getopt_long runs once, before any thread starts.
Arguments::Arguments(const Command& command, std::span<char* const> words) {
  std::vector<Option> options = command.all_options();
  options.insert(options.end(), {{"help", "", ""}, {"version", "", ""}});
  std::vector<std::string> names;
  std::vector<option> table;
  names.reserve(options.size());
  table.reserve(options.size() + 1);
  for (const Option& each : options) {
    table.push_back({names.emplace_back(flag_of(each)).c_str() + 2,
                     each.value.empty() ? no_argument : required_argument, nullptr,
                     first_option_code + static_cast<int>(table.size())});
  }
  table.push_back({});

  opterr = 0;
  const auto count = static_cast<int>(words.size());
  while (optind < count) {
    const std::string_view word = words[static_cast<std::size_t>(optind)];
    if (word.starts_with("- ")) {  // A bulleted list.
      operands_.emplace_back(word);
      ++optind;
      continue;
    }
    const int code = getopt_long(count, words.data(), "-:h", table.data(), nullptr);
    if (code == -1) break;
    const std::string_view typed = word.substr(0, word.find('='));
    // getopt also takes abbreviations, which a later option could make ambiguous. We do not.
    const auto known = options.begin() +
                       (std::ranges::find(names, word == "-h" ? "--help" : typed) - names.begin());
    if (code == operand_code) {
      operands_.emplace_back(optarg);
    } else if (known == options.end()) {
      refuse_unknown(command, typed);
    } else if (code == '?') {
      throw UsageError(formatted("{} takes no value", typed));
    } else {
      add(*known, code == ':' ? nullptr : optarg);
    }
  }
  operands_.insert(operands_.end(), words.begin() + optind, words.end());
  if (!has("--help") && !has("--version")) check_operand_count(command, operands_);
}
// NOLINTEND(concurrency-mt-unsafe)

void Arguments::add(const Option& option, const char* value) {
  const std::string name = flag_of(option);
  std::vector<std::string>& values = values_[name];
  if (option.value.empty()) return;
  if (value == nullptr || *value == '\0' || std::string_view(value).starts_with("--")) {
    throw UsageError(formatted("{0} needs a value: {0} {1}", name, option.value));
  }
  if (!values.empty() && !option.repeats) throw UsageError(name + " is given more than once");
  values.emplace_back(value);
  if (names_file(option)) files_.emplace_back(name, value);
}

Plain Arguments::value_of(const Option& option) const {
  const std::string flag = flag_of(option);
  if (option.value.empty()) return true;
  if (option.value == "N" || option.value == "S") return number(flag);
  Plain::List items;
  for (const std::string& typed : all(flag)) {
    if (option.value == "A[-B]") {
      const std::size_t dash = typed.find('-', 1);  // Without one, both parts are the whole.
      return Plain::List{parse_number(flag, typed.substr(0, dash), 1),
                         parse_number(flag, typed.substr(dash + 1), 1)};
    }
    if (names_file(option)) {
      items.push_back(content_of_file(typed));
    } else if (option.repeats) {
      for (std::string& word : split_at_commas(typed)) items.emplace_back(std::move(word));
    } else {
      return typed;
    }
  }
  return items;
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  return has(option) ? values_.find(option)->second : std::vector<std::string>();
}

std::string Arguments::text(std::string_view option, std::string_view otherwise) const {
  return has(option) ? all(option).front() : std::string(otherwise);
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least) const {
  return has(option) ? std::optional(parse_number(option, text(option), least)) : std::nullopt;
}

void Arguments::forbid_together(std::string_view option,
                                std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(option) && has(other)) {
      throw UsageError(formatted("{} cannot be used with {}", option, other));
    }
  }
}

void Arguments::require_with(std::string_view option, std::string_view needed) const {
  if (has(option) && !has(needed)) {
    throw UsageError(formatted("{} needs {}", option, needed));
  }
}

std::string as_flag(std::string_view option, std::string_view value) {
  std::string flag = formatted("--{}", option);
  std::ranges::replace(flag, '_', '-');
  return value.empty() ? flag : formatted("{} {}", flag, value);
}

std::string_view closest(std::string_view typed, std::span<const std::string> names) {
  std::string_view best;
  std::size_t best_distance = typed.size() > 4 ? 3 : 2;
  for (const std::string_view name : names) {
    const bool abbreviates = typed.size() > 3 && name.starts_with(typed);
    const std::size_t distance = abbreviates ? 1 : edit_distance(typed, name);
    if (distance < best_distance) {
      best = name;
      best_distance = distance;
    }
  }
  return best;
}

}  // namespace wordladder::cli
