#pragma once

#include <limits>
#include <stdexcept>
#include <wordladder/wordladder.hpp>

namespace wordladder::plumbing {

// A mistake in the calling program, which each language reports as its TypeError.
class WrongType : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// The named arguments of one call. One that is missing or null has its default.
// A front end gives an empty record for a value with no plain form, such as -1; nothing takes that.
class Request {
 public:
  // `arguments` must outlive it.
  explicit Request(const Plain& arguments);

  [[nodiscard]] bool has(std::string_view name) const { return !(*this)[name].is_null(); }
  [[nodiscard]] const Plain& operator[](std::string_view name) const;

  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] const std::string& text(std::string_view name) const {
    return as_text((*this)[name]);
  }
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
  [[nodiscard]] const Plain::List& list(std::string_view name) const {
    return as_list((*this)[name]);
  }

  // Of a list, or a text that is one already.
  [[nodiscard]] std::string comma_list(std::string_view name) const;
  // Of a number, or the least and the most.
  [[nodiscard]] std::pair<std::size_t, std::size_t> range(std::string_view name) const;
  // Each has a name, and may have content or rows. A row is a word, or a list of them.
  [[nodiscard]] std::vector<PuzzleInput> inputs(std::string_view name) const;

  template <class Number = std::uint64_t>
  [[nodiscard]] std::optional<Number> number(std::string_view name, std::uint64_t least = 0) const {
    if (!has(name)) return {};
    return static_cast<Number>(
        as_number((*this)[name], name, least, std::numeric_limits<Number>::max()));
  }

  static const std::string& as_text(const Plain& value);
  static const Plain::List& as_list(const Plain& value);
  // Throws an Error that names the option.
  static std::uint64_t as_number(const Plain& value, std::string_view name, std::uint64_t least,
                                 std::uint64_t most);

 private:
  const Plain::Record* fields_;
};

}  // namespace wordladder::plumbing
