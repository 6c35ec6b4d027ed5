#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace wordladder::detail {

// How much fruitless work a request may take, in links read, so that it ends alike on every
// machine. The turns share it, so that a hopeless par cannot starve an easy one.
class Patience {
 public:
  explicit Patience(std::uint64_t work) : left_(work) {}

  // A request that cannot be met earns nothing by its puzzles, and pays for setting them.
  void lose_hope() { has_hope_ = false; }
  void share_among(std::size_t turns) { turns_ = turns; }

  // One turn's.
  struct Account {
    std::uint64_t spent = 0;
    std::uint64_t earned = 0;

    [[nodiscard]] std::uint64_t debt() const { return spent - std::min(spent, earned); }
  };

  // `search` is the work of searching the whole graph.
  void note_puzzle(Account& account, std::uint64_t search) const {
    constexpr std::uint64_t searches_earned = 4;
    constexpr std::uint64_t work_of_setting = 20'000;
    if (has_hope_)
      account.earned += searches_earned * search;
    else
      account.spent += work_of_setting;
  }

  // Most of many turns are for pars that the list lacks, and those soon cost nothing.
  [[nodiscard]] bool is_overdrawn(const Account& account) const {
    return account.debt() > left_ / std::clamp<std::size_t>(turns_, 1, 16);
  }

  void close(const Account& account) {
    left_ -= std::min(left_, account.debt());
    turns_ -= turns_ > 0 ? 1 : 0;
  }

 private:
  std::uint64_t left_;
  std::size_t turns_ = 1;
  bool has_hope_ = true;
};

}  // namespace wordladder::detail
