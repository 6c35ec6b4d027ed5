#include <algorithm>
#include <exception>
#include <wordladder/plain.hpp>
#include <wordladder/text.hpp>

// NOLINTBEGIN(misc-no-recursion): no deeper than a result's own nesting.
namespace wordladder {
namespace {

class JsonWriter {
 public:
  explicit JsonWriter(const TextSink& sink) : sink_(sink) {}

  void write_line(const Plain& data) {
    write(data);
    sink_(text_ += '\n');
    if (failure_) std::rethrow_exception(failure_);
  }

  void operator()(std::nullptr_t /*null*/) { text_ += "null"; }
  void operator()(bool truth) { text_ += truth ? "true" : "false"; }
  void operator()(std::uint64_t number) { text_ += std::to_string(number); }
  void operator()(const Plain::Decimal& number) { text_ += number.text; }
  void operator()(const std::string& text) { text_ += escape::json(text); }
  void operator()(const Plain::List& items) { write_all("[]", items); }
  void operator()(const Plain::Record& fields) { write_all("{}", fields); }
  void operator()(const Plain::Map& entries) { write_all("{}", entries); }

  void operator()(const Plain::Stream& next) {
    text_ += '[';
    std::string_view comma;
    for (Plain item = take(next); !item.is_null(); item = take(next)) {
      text_ += std::exchange(comma, ", ");
      write(item);
      sink_(text_);
      text_.clear();
    }
    text_ += ']';
  }

 private:
  // A stream that fails ends there, so that what it gave is still well-formed.
  Plain take(const Plain::Stream& next) {
    try {
      return next();
    } catch (...) {
      if (!failure_) failure_ = std::current_exception();
      return {};
    }
  }

  void write(const Plain& data) { std::visit(*this, data.value()); }

  void write(const Plain::Field& field) { write_member(field.name, field.value); }

  void write(const Plain::Entry& entry) {
    const auto* const word = std::get_if<std::string>(&entry.key.value());
    write_member(
        word != nullptr ? *word : std::to_string(std::get<std::uint64_t>(entry.key.value())),
        entry.value);
  }

  void write_member(std::string_view key, const Plain& value) {
    text_.append(escape::json(key)).append(": ");
    write(value);
  }

  template <class Item>
  void write_all(std::string_view brackets, const std::vector<Item>& items) {
    text_ += brackets[0];
    std::string_view comma;
    for (const Item& item : items) {
      text_ += std::exchange(comma, ", ");
      write(item);
    }
    text_ += brackets[1];
  }

  const TextSink& sink_;
  std::string text_;
  std::exception_ptr failure_;
};

}  // namespace

Plain::Plain() = default;
Plain::Plain(std::string text) : value_(std::move(text)) {}
Plain::Plain(std::string_view text) : value_(std::string(text)) {}
Plain::Plain(List items) : value_(std::move(items)) {}
Plain::Plain(Record fields) : value_(std::move(fields)) {}
Plain::Plain(Map entries) : value_(std::move(entries)) {}
Plain::Plain(Stream next) : value_(std::move(next)) {}
Plain::Plain(Decimal number) : value_(std::move(number)) {}
Plain::Plain(const Plain& other) = default;
Plain::Plain(Plain&& other) noexcept = default;
Plain::~Plain() = default;

Plain& Plain::operator=(Plain other) noexcept {
  value_ = std::move(other.value_);
  return *this;
}

Plain& Plain::set(std::string_view name, Plain value) {
  if (is_null()) value_.emplace<Record>().reserve(8);
  auto& fields = std::get<Record>(value_);
  const auto found = std::ranges::find(fields, name, &Field::name);
  if (found == fields.end()) {
    fields.push_back({std::string(name), std::move(value)});
  } else {
    found->value = std::move(value);
  }
  return *this;
}

void write_json(const Plain& data, const TextSink& sink) { JsonWriter(sink).write_line(data); }

}  // namespace wordladder
// NOLINTEND(misc-no-recursion)
