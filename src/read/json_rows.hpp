#pragma once

#include <cstddef>
#include <vector>

#include "read/form.hpp"
#include "read/literals.hpp"
#include "read/notes.hpp"

namespace wordladder::detail {

// The records in JSON Lines, or those of the one list in JSON or code.
class JsonRows {
 public:
  // The arguments must outlive it. Throws Error if it cannot tell which list is meant.
  JsonRows(TextStream& stream, const Form& form, Notes& notes);

  // False at the end. In an object keyed by word, the row has that key.
  bool next(Value& row);

  // Whether it can go on from the next line after an Error.
  [[nodiscard]] bool is_by_line() const { return by_line_; }
  // Whether the keys' numbers are only their places in an order.
  [[nodiscard]] bool has_ranks() const { return ranks_; }

 private:
  [[nodiscard]] bool is_record(const Value& value) const;
  [[nodiscard]] bool is_named(const Value& list) const;
  std::vector<Value*> lists_in(Value& value, std::size_t depth);
  bool find_literal_ahead(std::string& name);
  void choose(std::vector<Value> roots);

  TextStream& stream_;
  const Form& form_;
  Notes& notes_;
  bool by_line_;
  LiteralReader reader_{stream_, by_line_};
  Value list_;
  std::size_t taken_ = 0;
  bool is_open_ = false;  // The list is too long to hold, and the rest of it is still to be read.
  bool ranks_ = false;
};

}  // namespace wordladder::detail
