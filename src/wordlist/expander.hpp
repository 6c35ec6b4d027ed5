// A form is a stem with up to two suffixes and then a prefix. A flag for each may be the stem's, or
// come with an affix: a suffix leads on to a second or to a prefix, and a prefix to a first suffix.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "text/utf8.hpp"
#include "wordlist/affixes.hpp"

namespace wordladder::detail {

class Expander {
 public:
  using Visitor = std::function<void(std::string_view form)>;

  Expander(const Affixes& affixes, Visitor visit) : affixes_(affixes), visit_(std::move(visit)) {}

  // How many affixes it has tried, as a measure of its work.
  [[nodiscard]] std::uint64_t trials() const { return trials_; }

  // Visits the forms that have from `least` to `most` code points, some maybe twice.
  void expand(std::string_view stem, int points, const Flags& flags, int least, int most) {
    least_ = least;
    most_ = most;
    if (!may_grow_to_fit(points, 2)) return;
    stem_flags_ = &flags;
    const Form bare{stem, points};
    add_prefixes(flags, bare);
    add_suffixes(flags, bare);
    for (const AffixGroup* const group : flags.prefixes) {
      if (!group->crosses || !group->leads_on) continue;
      for (const auto& [growth, affixes] : group->buckets) {
        for (const Affix& prefix : affixes)
          add_suffixes(
              *prefix.onward,
              {.text = stem, .points = points, .prefix = &prefix, .prefix_growth = growth});
      }
    }
  }

 private:
  // A stem and its suffixes so far.
  struct Form {
    std::string_view text;
    int points;
    const Affix* prefix = nullptr;  // That which allowed the first suffix, and so must be added.
    int prefix_growth = 0;
    std::size_t suffixes = 0;
    std::array<const Flags*, 2> onward{};
    bool crosses = true;

    [[nodiscard]] bool has(Flags::Role role) const {
      return (suffixes > 0 && onward[0]->has(role)) || (suffixes > 1 && onward[1]->has(role));
    }
    [[nodiscard]] bool needs_affix() const {
      return suffixes > 0 && onward[suffixes - 1]->has(Flags::needs_affix);
    }
  };

  [[nodiscard]] bool is_wanted(int points) const { return points >= least_ && points <= most_; }
  [[nodiscard]] bool may_grow_to_fit(int points, int suffixes) const {
    return points + suffixes * affixes_.least_growth + affixes_.least_prefix_growth <= most_ &&
           points + suffixes * affixes_.most_growth + affixes_.most_prefix_growth >= least_;
  }

  void add_prefix(const Affix& prefix, const Form& form) {
    const bool lacks_affix =
        prefix.onward->has(Flags::needs_affix) && (form.suffixes == 0 || form.needs_affix());
    if (lacks_affix || prefix.onward->has(Flags::circumfix) != form.has(Flags::circumfix) ||
        !affixes_.fits(prefix, false, form.text))
      return;
    visit_(prefixed_.assign(prefix.add).append(form.text.substr(prefix.strip.size())));
  }

  void add_prefixes(const Flags& flags, const Form& form) {
    for (const AffixGroup* const group : flags.prefixes) {
      if (form.suffixes > 0 && !group->crosses) continue;
      for (const auto& [growth, affixes] : group->buckets) {
        if (!is_wanted(form.points + growth)) continue;
        trials_ += affixes.size() + 1;
        for (const Affix& prefix : affixes) add_prefix(prefix, form);
      }
    }
  }

  void finish(const Form& form, bool last_crosses) {
    if (form.prefix != nullptr) {
      if (form.crosses && is_wanted(form.points + form.prefix_growth))
        add_prefix(*form.prefix, form);
      return;
    }
    if (is_wanted(form.points) && !form.needs_affix() && !form.has(Flags::circumfix))
      visit_(form.text);
    if (last_crosses) add_prefixes(*form.onward[form.suffixes - 1], form);
    if (form.crosses) add_prefixes(*stem_flags_, form);
    if (form.crosses && form.suffixes == 2) add_prefixes(*form.onward[0], form);
  }

  // NOLINTNEXTLINE(misc-no-recursion): twice at most.
  void add_suffixes(const Flags& flags, const Form& base) {
    if (base.text.empty()) return;
    const unsigned char edge = byte_of(base.text.back());
    std::string& text = suffixed_[base.suffixes];
    for (const AffixGroup* const group : flags.suffixes) {
      const bool leads_on = base.suffixes == 0 && group->leads_on;
      for (const auto& [growth, affixes] : group->buckets) {
        if (!may_grow_to_fit(base.points + growth, leads_on ? 1 : 0)) continue;
        trials_ += affixes.size() + 1;
        for (const Affix& suffix : affixes) {
          if (!suffix.edge_bytes[edge] || !affixes_.fits(suffix, true, base.text)) continue;
          Form form = base;
          form.text = text.assign(base.text.substr(0, base.text.size() - suffix.strip.size()))
                          .append(suffix.add);
          form.points += growth;
          form.onward[form.suffixes++] = suffix.onward;
          form.crosses = base.crosses && group->crosses;
          finish(form, group->crosses);
          if (leads_on) add_suffixes(*suffix.onward, form);
        }
      }
    }
  }

  const Affixes& affixes_;
  Visitor visit_;
  int least_ = 0;
  int most_ = 0;
  const Flags* stem_flags_ = nullptr;
  std::array<std::string, 2> suffixed_;
  std::string prefixed_;
  std::uint64_t trials_ = 0;
};

}  // namespace wordladder::detail
