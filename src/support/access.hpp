#pragma once

#include <utility>

namespace wordladder::detail {

// The library's one key to the private parts of its public classes.
struct Access {
  template <class Public>
  static auto& state(Public& object) {
    return *object.state_;
  }

  template <class List>
  static auto& entries(List& list) {
    return list.entries();
  }

  template <class List>
  static bool has_entries(const List& list) {
    return list.entries_ != nullptr;
  }

  template <class Ladders>
  static auto& graph(Ladders& ladders) {
    return *ladders.graph_;
  }

  template <class Public, class... Parts>
  static Public make(Parts&&... parts) {
    return Public(std::forward<Parts>(parts)...);
  }
};

}  // namespace wordladder::detail
