// The last step of the one reader: rows in any syntax become records with a form's fields.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/json_rows.hpp"
#include "read/layout.hpp"

namespace wordladder::detail {

struct Record {
  struct Fault {
    ErrorCode code;
    std::string cause;
  };

  std::uint64_t line = 0;
  std::vector<Value> values{};   // One for each field of the form.
  std::vector<Value> others{};   // Those of no field.
  std::optional<Fault> fault{};  // Why the line is no record. Its values are then of no use.

  [[nodiscard]] const std::string& operator[](std::size_t field) const {
    return values[field].text;
  }
};

class Records {
 public:
  // The arguments must outlive it.
  Records(TextStream& stream, const Form& form, Notes& notes, Layout layout);

  // False at the end. A bad line is a record with a fault, and the next can still be read.
  bool next(Record& record);

 private:
  bool read(Record& record);
  void bind_row(Record& record);
  std::size_t field_of(const std::string& key);
  void bind_value(std::size_t field, Value& value, Record& record) const;
  void bind_literal(Value& row, Record& record);
  void check(Record& record) const;

  TextStream& stream_;
  const Form& form_;
  Layout layout_;
  std::optional<JsonRows> json_;
  TableRow row_;
  std::map<std::string, std::size_t> known_keys_;  // The same few come in every record.
};

// All of a setter's file or a pack, with each date as YYYY-MM-DD. An Error has no file name.
std::vector<Record> read_records(std::string_view bytes, const std::string& encoding,
                                 const Form& form, Notes& notes);

}  // namespace wordladder::detail
