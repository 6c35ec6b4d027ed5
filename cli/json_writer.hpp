#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/text.hpp>

#include "console.hpp"

namespace wordladder::cli {

// Writes JSON as it goes, since some answers are too long to hold.
class JsonWriter {
 public:
  explicit JsonWriter(Console& console) : console_(console) {}

  JsonWriter& begin_object() { return open("{"); }
  JsonWriter& end_object() { return close("}"); }
  JsonWriter& begin_array() { return open("["); }
  JsonWriter& end_array() { return close("]"); }

  JsonWriter& key(std::string_view name) {
    raw(escape::json(name) + ": ");
    needs_comma_ = false;
    return *this;
  }

  JsonWriter& value(std::string_view text) { return raw(escape::json(text)); }
  JsonWriter& value(std::same_as<bool> auto truth) { return raw(truth ? "true" : "false"); }
  JsonWriter& value(std::uint64_t number) { return raw(std::to_string(number)); }

  template <class T>
  JsonWriter& value(const std::optional<T>& maybe) {
    return maybe ? value(*maybe) : raw("null");
  }

  JsonWriter& value(const std::vector<std::string>& texts) {
    begin_array();
    for (const std::string& text : texts) value(text);
    return end_array();
  }

  template <class T>
  JsonWriter& field(std::string_view name, const T& content) {
    return key(name).value(content);
  }

 private:
  JsonWriter& raw(std::string_view text) {
    if (needs_comma_) console_ << ", ";
    console_ << text;
    needs_comma_ = true;
    return *this;
  }

  JsonWriter& open(std::string_view bracket) {
    raw(bracket);
    needs_comma_ = false;
    ++depth_;
    return *this;
  }

  JsonWriter& close(std::string_view bracket) {
    console_ << bracket << (--depth_ == 0 ? "\n" : "");
    needs_comma_ = depth_ > 0;
    return *this;
  }

  Console& console_;
  int depth_ = 0;
  bool needs_comma_ = false;
};

}  // namespace wordladder::cli
