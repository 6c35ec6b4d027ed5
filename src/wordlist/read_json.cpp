// JSON: an array of words, an array of records with a word, or an object keyed by word.
// It is parsed as a stream, so memory does not depend on the size of the file.

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/readers.hpp"
#include "wordlist/table_shape.hpp"

namespace wordladder::detail {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepest = 8;

// Feeds the parser, and stops a token before the parser has gathered too much of it.
struct Feed {
  TextStream& stream;
  std::size_t token_bytes = 0;
  std::uint64_t token_line = 1;  // The line of the last byte that was not a space.
};

// No line of JSON starts with one of these bytes, so none is lost here.
void skip_comment_lines(TextStream& stream) {
  while (stream.peek() == '#' || stream.peek() == '`' || stream.peek() == '/') {
    const std::uint64_t line = stream.line();
    if (const std::string_view text = trim(stream.read_line()); !is_comment(text)) {
      throw Error(ErrorCode::malformed, formatted("bad JSON: {}", quote(text)), {.line = line});
    }
  }
}

class FeedIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  explicit FeedIterator(Feed* feed) : feed_(feed) {}

  char operator*() const { return feed_->stream.peek(); }
  bool operator==(const FeedIterator& /*end*/) const { return feed_->stream.at_end(); }
  FeedIterator& operator++() {
    constexpr std::size_t punctuation = 64;
    TextStream& stream = feed_->stream;
    const char byte = stream.peek();
    if (byte == '\0') {  // The parser would take it for the end, and drop the rest.
      throw Error(ErrorCode::malformed, "bad JSON: a zero byte", {.line = stream.line()});
    }
    if (byte_of(byte) > ' ') feed_->token_line = stream.line();
    stream.skip(1);
    if (byte == '\n' || (byte == '\r' && stream.peek() != '\n')) {
      stream.skip(0, 1);
      skip_comment_lines(stream);
    }
    if (++feed_->token_bytes > max_field_bytes + punctuation) refuse_as_too_long(feed_->token_line);
    return *this;
  }

 private:
  Feed* feed_;
};

class WordFinder final : public nlohmann::json_sax<Json> {
 public:
  WordFinder(Feed& feed, std::string_view column, Collector& collector)
      : feed_(feed), column_(column), collector_(collector) {}

  bool null() override { return other("null"); }
  bool boolean(bool value) override { return other(value ? "true" : "false"); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool number_integer(number_integer_t value) override {
    return number(static_cast<double>(value), std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return number(static_cast<double>(value), std::to_string(value));
  }
  bool number_float(number_float_t value, const string_t& text) override {
    return number(value, text);
  }

  bool string(string_t& value) override {
    feed_.token_bytes = 0;
    if (value.size() > max_field_bytes) refuse_as_too_long(feed_.token_line);
    if (in_word_array()) {
      collector_.add(value, feed_.token_line);
    } else if (path_ == "[{" && names_words(key_)) {
      pending_ = {value, feed_.token_line};
    } else if (const auto count = parse_number(value); count && holds_frequency()) {
      return number(*count, value);
    } else {
      return other(value);
    }
    return true;
  }

  bool key(string_t& name) override {
    feed_.token_bytes = 0;
    key_ = name;
    if (path_ == "{") {
      finish_entry();
      ++keys_;
      pending_ = {name, feed_.token_line};
    }
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open('{'); }
  bool start_array(std::size_t /*size*/) override { return open('['); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    std::string_view cause = error.what();
    if (cause.find("ill-formed UTF-8") != std::string_view::npos) feed_.stream.refuse_encoding();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find(' ') + 1 : dash + 3);
    fail(ErrorCode::malformed, formatted("bad JSON: {}", escape::terminal(cause.substr(0, 120))));
  }

  void finish() {
    const bool ranks = are_ranks(held_numbers_);
    if (ranks && !places_) collector_.note("took the numbers for ranks, not frequencies");
    places_ = places_ || ranks;
    holding_ = false;
    for (const Entry& entry : std::exchange(held_, {})) add(entry);
  }

 private:
  struct Entry {
    std::string word;
    std::uint64_t line = 0;
    std::optional<double> frequency{};
  };

  [[noreturn]] void fail(ErrorCode code, const std::string& cause) const {
    throw Error(code, cause, {.line = feed_.token_line});
  }

  [[nodiscard]] bool names_words(std::string_view key) const {
    return column_.empty() ? is_word_heading(key) : key == column_;
  }
  [[nodiscard]] bool in_word_array() const { return path_ == "[" || (path_ == "{[" && wrapped_); }
  [[nodiscard]] bool holds_frequency() const {
    const bool named = key_ == "frequency" || key_ == "freq" || key_ == "count";
    return path_ == "{" || (named && (path_ == "[{" || path_ == "{{"));
  }

  bool number(double value, const std::string& text) {
    feed_.token_bytes = 0;
    if (in_word_array() && all_digits(text)) {
      collector_.add(text, feed_.token_line);
      return true;
    }
    if (!holds_frequency()) return other(text);
    if (value < 0) fail(ErrorCode::malformed, formatted("the frequency {} is below 0", text));
    frequency_ = value;
    return true;
  }

  bool other(std::string_view text) {
    feed_.token_bytes = 0;
    if (in_word_array() && text != "null") {
      fail(ErrorCode::malformed, formatted("expected a word in quotes, found {}", text));
    }
    collector_.skip("values that are not words or frequencies", text, feed_.token_line);
    return true;
  }

  bool open(char bracket) {
    feed_.token_bytes = 0;
    if (path_.size() == deepest) fail(ErrorCode::limit, "JSON is nested past the limit of 8 deep");
    if (path_ == "{" && bracket == '[') {
      // {"words": [...]} wraps a list, while {"word": [...]} may be a word and its senses.
      wrapped_ = column_.empty() ? ascii_lower(key_) == "words" && keys_ <= 3 && !saw_array_
                                 : key_ == column_;
      if (wrapped_) take_wrapped_list();
      saw_array_ = true;
    }
    path_ += bracket;
    return true;
  }

  void take_wrapped_list() {
    for (const Entry& entry : std::exchange(held_, {})) skip_key(entry);
    held_numbers_.clear();
    pending_.reset();
    found_list_ = true;
  }

  void skip_key(const Entry& entry) {
    collector_.skip("keys beside the list of words", entry.word, entry.line);
  }

  bool close() {
    feed_.token_bytes = 0;
    if (path_ == "[{" && !pending_) {
      fail(ErrorCode::ambiguous,
           "this record has no \"word\"" + advice({"name the right key with " + option("column"),
                                                   "rename that key to \"word\""}));
    }
    if (path_ == "[[") {
      fail(ErrorCode::malformed,
           "expected an array of words or an object keyed by word, but this "
           "array holds arrays");
    }
    if (path_ == "{" && !found_list_) check_keys_are_words();
    if (path_ == "[{" || path_ == "{") finish_entry();
    path_.pop_back();
    return true;
  }

  void check_keys_are_words() const {
    if (!column_.empty()) {
      fail(ErrorCode::bad_argument,
           formatted("{} {} names no array here", option("column"), quote(column_)));
    }
    if (keys_ == 1 && saw_array_) {
      fail(ErrorCode::ambiguous,
           formatted("the one key {} holds an array, which may be the list", quote(key_)) +
               advice({"name the key with " + option("column"), "keep only the array"}));
    }
  }

  // The first entries are held back until it is known whether their numbers are ranks.
  void finish_entry() {
    std::optional<Entry> entry = std::exchange(pending_, {});
    const std::optional<double> frequency = std::exchange(frequency_, {});
    if (!entry) return;
    entry->frequency = frequency;
    if (found_list_) {
      skip_key(*entry);
    } else if (holding_) {
      if (frequency && path_ == "{") held_numbers_.push_back(*frequency);
      held_bytes_ += entry->word.size();
      held_.push_back(std::move(*entry));
      if (held_.size() == sample_lines || held_bytes_ > max_field_bytes) finish();
    } else {
      add(*entry);
    }
  }

  void add(const Entry& entry) {
    if (!column_.empty() && path_ == "{") {
      skip_key(entry);
    } else {
      collector_.add(entry.word, entry.line, places_ ? std::nullopt : entry.frequency);
    }
  }

  Feed& feed_;
  std::string_view column_;
  Collector& collector_;
  std::string path_;  // The brackets that are open.
  std::string key_;
  std::size_t keys_ = 0;
  std::optional<Entry> pending_;
  std::optional<double> frequency_;
  std::vector<Entry> held_;
  std::vector<double> held_numbers_;
  std::size_t held_bytes_ = 0;
  bool holding_ = true;
  bool places_ = false;
  bool wrapped_ = false;
  bool saw_array_ = false;
  bool found_list_ = false;
};

}  // namespace

void read_json(TextStream& stream, std::string_view column, Collector& collector) {
  Feed feed{stream};
  WordFinder finder(feed, column, collector);
  Json::sax_parse(FeedIterator(&feed), FeedIterator(&feed), &finder);
  finder.finish();
}

}  // namespace wordladder::detail
