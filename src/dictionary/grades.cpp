#include "dictionary/grades.hpp"

#include <algorithm>
#include <functional>
#include <wordladder/error.hpp>

#include "dictionary/english.hpp"
#include "support/access.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {

Grades::Grades(const Lexicon& lexicon, DictionaryOptions& options)
    : lexicon_(lexicon),
      common_(options.common ? &Access::entries(*options.common) : nullptr),
      never_(options.never.size() > 0 ? &Access::entries(options.never) : nullptr),
      top_(options.common_top),
      uniform_(!lexicon.is_english() && !lexicon.has_frequencies() && common_ == nullptr &&
               never_ == nullptr) {
  if (top_ && common_ != nullptr) {
    throw Error(ErrorCode::bad_argument, formatted("{} and {} cannot be used together",
                                                   option("common"), option("common_top")));
  }
  if (top_ && !lexicon.has_frequencies()) {
    throw Error(ErrorCode::bad_argument,
                option("common_top") + " needs a list with frequencies, and this one has none");
  }
}

std::vector<Grade> Grades::grade(const WordTable& table) const {
  std::vector<Grade> grades(table.size());
  const std::string_view built_in = english_words(table.length()).grades;
  for (Row row = 0; row < table.size(); ++row) {
    Grade& grade = grades[row];
    if (lexicon_.is_english()) {
      const std::string_view digits = built_in.substr(3 * std::size_t{row}, 3);
      grade.rarity = static_cast<std::uint16_t>(10 * (digits[0] - '0') + (digits[1] - '0'));
      grade.common = digits[2] == '1';
    } else if (lexicon_.has_frequencies()) {
      grade.rarity = static_cast<std::uint16_t>(lexicon_.frequency_cost(table.frequency(row)));
    }
    if (top_) grade.common = is_among_top(table, row);
    if (common_ != nullptr) grade.common = false;
  }

  const auto set_common = [&](const Entries* entries, bool common) {
    if (entries == nullptr) return;
    entries->shelf(table.length()).for_each_word([&](const Word& word) {
      if (const auto row = table.find(word)) grades[*row].common = common;
    });
  };
  set_common(common_, true);
  set_common(never_, false);
  return grades;
}

bool Grades::is_among_top(const WordTable& table, Row row) const {
  if (top_ == 0U) return false;
  const Cutoff& cutoff = cutoff_.get([&] { return find_cutoff(); });
  const double frequency = table.frequency(row);
  return frequency > cutoff.frequency ||
         (frequency == cutoff.frequency && table.folded(row) <= cutoff.folded);
}

Grades::Cutoff Grades::find_cutoff() const {
  Job job;
  const auto for_each_word = [&](const auto& visit) {
    for (const std::size_t length : lexicon_.lengths()) {
      const WordTable& table = lexicon_.table(length, job);
      for (Row row = 0; row < table.size(); ++row) visit(table, row);
    }
  };
  std::vector<double> all;
  for_each_word([&](const WordTable& table, Row row) { all.push_back(table.frequency(row)); });
  const auto last = static_cast<std::ptrdiff_t>(std::min(top_.value_or(1), all.size())) - 1;
  std::ranges::nth_element(all, all.begin() + last, std::greater{});
  const double frequency = *(all.begin() + last);

  std::vector<std::string> tied;
  for_each_word([&](const WordTable& table, Row row) {
    if (table.frequency(row) == frequency) tied.push_back(table.folded(row));
  });
  const auto above = std::ranges::count_if(all, [&](double other) { return other > frequency; });
  std::ranges::sort(tied);
  return {frequency, *(tied.begin() + (last - above))};
}

}  // namespace wordladder::detail
