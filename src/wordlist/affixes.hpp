// What a Hunspell .aff file says, by hunspell(5).
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/word_list.hpp>

namespace wordladder::detail {

struct AffixGroup;

// What the flags of a stem or an affix allow.
struct Flags {
  enum Role : std::uint8_t {
    forbidden = 1,
    only_in_compounds = 2,
    needs_affix = 4,
    circumfix = 8,
    offends = 16,
    ends_compounds = 32,
  };

  [[nodiscard]] bool has(unsigned any) const { return (roles & any) != 0; }

  unsigned roles = 0;
  std::vector<const AffixGroup*> prefixes;
  std::vector<const AffixGroup*> suffixes;
};

struct Affix {
  // One of these code points, or none of them.
  struct Test {
    std::u32string points;
    bool is_negated;
  };

  std::string strip;
  std::string add;
  std::vector<Test> condition;  // From the edge of the word inward.
  const Flags* onward;
  std::bitset<256> edge_bytes{};  // Of a suffix: a word that it fits ends in one of these.
};

// The prefixes or the suffixes of one flag.
struct AffixGroup {
  struct Bucket {
    int growth;  // In code points.
    std::vector<Affix> affixes{};
  };

  bool crosses = false;   // It may join an affix of the other kind.
  bool leads_on = false;  // To a second suffix.
  std::vector<Bucket> buckets;
};

// At least the number of a text's code points that may join a letter before them, as marks do. It
// is 0 only for text that a shelf can hold as it is.
int slack_of(std::string_view text);

// What the SET line names, if there is one.
std::string hunspell_encoding(std::string_view affixes);

class Affixes {
 public:
  // Under `only_lowercase`, an affix that adds anything else is left out.
  explicit Affixes(const ReadOptions& options);
  Affixes(const Affixes&) = delete;
  Affixes& operator=(const Affixes&) = delete;

  // As a stem or an affix has them after its slash. They last as long as this does.
  const Flags& flags(std::string_view written);
  [[nodiscard]] std::string without_ignored(std::string_view text) const;

  // Whether the affix can go on this end of the word.
  [[nodiscard]] bool fits(const Affix& affix, bool is_suffix, std::string_view word) const;

  // The least and the most that a suffix, and a prefix, lengthen a word by; and any one's slack.
  int least_growth = 0;
  int most_growth = 0;
  int least_prefix_growth = 0;
  int most_prefix_growth = 0;
  int slack = 0;

  bool makes_compounds = false;  // Of ordinary words, and not only by a rule such as for numbers.
  bool has_two_prefixes = false;
  bool marks_compound_ends = false;

 private:
  struct Meaning {
    unsigned roles = 0;
    AffixGroup prefixes;
    AffixGroup suffixes;
  };
  using Line = std::array<std::string_view, 5>;

  void read_setting(const Line& line);
  void add_affix(const Line& line, bool only_lowercase);
  std::string_view take_flag(std::string_view& flags) const;

  std::string style_;
  bool has_wide_flags_ = false;
  bool strips_fully_ = false;
  std::u32string ignored_;
  std::vector<std::string> aliases_;  // The first is their count.
  std::map<std::string, Meaning, std::less<>> meanings_;
  std::map<std::string, Flags, std::less<>> known_flags_;
};

}  // namespace wordladder::detail
