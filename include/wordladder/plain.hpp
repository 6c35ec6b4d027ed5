#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>
#include <wordladder/callbacks.hpp>

namespace wordladder {

// NOLINTBEGIN(misc-no-recursion): a tree holds trees.

/// A result as plain data with named fields. Each kind of result has one describe(), from which
/// the command line's JSON, Python's classes and JavaScript's objects are all made.
class Plain {
 public:
  struct Field;
  struct Entry;
  using List = std::vector<Plain>;
  using Record = std::vector<Field>;  ///< Its names are ours, in snake_case.
  using Map = std::vector<Entry>;     ///< Its keys are data: words or numbers.
  /// A list too long to hold. Each call makes the next item, or null at the end.
  using Stream = std::function<Plain()>;
  /// A number that is not a whole one from 0 up, as JSON writes it, so that no digit changes.
  struct Decimal {
    std::string text;
  };
  using Value = std::variant<std::nullptr_t, bool, std::uint64_t, std::string, List, Record, Map,
                             Stream, Decimal>;

  Plain();  ///< Null.
  template <std::unsigned_integral Number>
  Plain(Number number);  ///< Or a bool, which stays one.
  Plain(std::string text);
  Plain(std::string_view text);
  Plain(List items);
  Plain(Record fields);
  Plain(Map entries);
  explicit Plain(Stream next);
  Plain(Decimal number);

  template <class T>
  Plain(const std::optional<T>& maybe);
  /// Items that have a describe() go through it.
  template <class T>
  Plain(const std::vector<T>& items);

  Plain(const Plain& other);
  Plain(Plain&& other) noexcept;
  Plain& operator=(Plain other) noexcept;
  ~Plain();

  /// Adds a field at the end of this record, or replaces one. Null becomes a record.
  Plain& set(std::string_view name, Plain value);

  [[nodiscard]] bool is_null() const noexcept { return value_.index() == 0; }
  [[nodiscard]] const Value& value() const noexcept { return value_; }

 private:
  Value value_;
};

struct Plain::Field {
  std::string name;
  Plain value;
};

struct Plain::Entry {
  Plain key;
  Plain value;
};

template <std::unsigned_integral Number>
Plain::Plain(Number number)
    : value_(std::conditional_t<std::same_as<Number, bool>, bool, std::uint64_t>{number}) {}

template <class T>
Plain::Plain(const std::optional<T>& maybe) : Plain(maybe ? Plain(*maybe) : Plain()) {}

template <class T>
Plain::Plain(const std::vector<T>& items) : Plain(List()) {
  List& list = std::get<List>(value_);
  list.reserve(items.size());
  for (const T& item : items) {
    if constexpr (requires { describe(item); }) {
      list.push_back(describe(item));
    } else {
      list.emplace_back(item);
    }
  }
}
// NOLINTEND(misc-no-recursion)

/// Writes one line of JSON, and uses up any stream in `data`.
void write_json(const Plain& data, const TextSink& sink);

}  // namespace wordladder
