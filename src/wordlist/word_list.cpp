#include <cmath>
#include <utility>
#include <wordladder/word_list.hpp>

#include "english/glossary.hpp"
#include "read/decode.hpp"
#include "support/input_file.hpp"
#include "support/job.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"
#include "wordlist/forms.hpp"

namespace wordladder {
namespace {

using namespace detail;

void read_text(TextStream& stream, Collector& collector) {
  const Form form{list_fields, collector.options().column};
  const auto [format, rows] = choose_layout(stream, collector.options(), form);
  skip_titles(stream, rows, collector.notes);
  if (format == InputFormat::lines || format == InputFormat::words) collector.marks = rows.marks;
  switch (format) {
    case InputFormat::lines: read_lines(stream, collector); break;
    case InputFormat::words: read_words(stream, collector); break;
    case InputFormat::hunspell: read_hunspell(stream, collector); break;
    case InputFormat::ngrams: read_ngrams(stream, collector); break;
    case InputFormat::knuth: read_knuth(stream, collector); break;
    case InputFormat::sounds: read_sounds(stream, collector); break;
    case InputFormat::fasta:
    case InputFormat::fastq: read_sequences(stream, collector); break;
    default: read_rows(stream, form, rows, collector);
  }
}

// The .aff file beside a .dic file, if there is one.
std::string affixes_beside(const std::string& path) {
  const std::size_t dot = path.size() - (path.ends_with(".gz") ? 7 : 4);
  if (dot > path.size() || path.substr(dot, 4) != ".dic") return {};
  const std::string beside = path.substr(0, dot) + ".aff";
  return os::exists(beside) ? InputFile(beside).read_all() : "";
}

Error as_reported(const Error& error, const std::string& name, const ReadOptions& options) {
  return error.at({name, error.place().line}).spelled(options.speller);
}

std::uint64_t bytes_left(const ReadOptions& options, std::uint64_t bytes_read) {
  return options.max_bytes > bytes_read ? options.max_bytes - bytes_read : 0;
}

}  // namespace

InputFormat parse_input_format(std::string_view name) {
  return parse_name<InputFormat>("input format", name, "auto", "lines", "words", "frequencies",
                                 "definitions", "csv", "tsv", "semicolon", "json", "hunspell",
                                 "knuth", "fasta", "fastq", "sounds", "ngrams");
}

WordList::WordList() = default;
WordList::WordList(WordList&& other) noexcept = default;
WordList::~WordList() = default;

WordList::WordList(const std::vector<std::string>& words) {
  for (const std::string& word : words) add(word);
}

WordList::WordList(const WordList& other)
    : entries_(other.entries_ ? std::make_unique<Entries>(*other.entries_) : nullptr),
      notes_(other.notes_),
      names_(other.names_),
      bytes_read_(other.bytes_read_) {}

WordList& WordList::operator=(WordList other) noexcept {
  entries_ = std::move(other.entries_);
  notes_ = std::move(other.notes_);
  names_ = std::move(other.names_);
  bytes_read_ = other.bytes_read_;
  return *this;
}

Entries& WordList::entries() {
  if (!entries_) entries_ = std::make_unique<Entries>();
  return *entries_;
}

void WordList::add(std::string_view word) {
  word = trim(word);
  if (!word.empty()) entries().add(word);
}

void WordList::add(std::string_view word, double frequency) {
  if (!std::isfinite(frequency) || frequency < 0) {
    throw Error(ErrorCode::bad_argument,
                formatted("the frequency of {} is not a number from 0 up", quote(word)));
  }
  word = trim(word);
  if (!word.empty()) entries().add(word, frequency);
}

void WordList::mark_offensive(std::string_view word) {
  (void)normalize(word);  // Refuses what is no word.
  entries().offensive.emplace_back(trim(word));
}

void WordList::add_sounds(std::string_view word, std::string_view sounds) {
  entries().add_sounds(trim(word), trim(sounds));
}

void WordList::add_builtin(std::string_view name) {
  if (visit_builtin_theme(name, [&](auto word) { add(word); }))
    add_name(name);
  else
    entries().editions.add(name);
}

void WordList::add_name(std::string_view path) {
  names_.push_back(escape::terminal(path.substr(path.find_last_of("/\\") + 1)));
}

void WordList::read_file(const std::string& path, const ReadOptions& options) {
  if (path.starts_with(builtin_prefix)) {
    add_builtin(path);
    return;
  }
  const InputFile file(path);
  ByteSource source = file.source();
  try {
    if (file.size() > bytes_left(options, bytes_read_) && !is_gzip(source)) refuse_as_too_large();
  } catch (const Error& error) {
    throw as_reported(error, path, options);
  }
  ReadOptions completed = options;
  if (options.affixes.empty()) completed.affixes = affixes_beside(path);
  read(source, path, completed);
}

void WordList::read_bytes(std::string_view bytes, const std::string& name,
                          const ReadOptions& options) {
  read(memory_source(bytes), name, options);
}

void WordList::read(const ByteSource& source, const std::string& name, const ReadOptions& options) {
  const std::uint64_t allowance = bytes_left(options, bytes_read_);
  const auto collector = std::make_unique<Collector>(options);
  std::uint64_t total = 0;
  try {
    Job job(1, options.progress);
    job.begin("reading", 0);
    const ByteSource unpacked =
        gunzip([&](char* buffer, std::size_t size) { return source(buffer, size); }, allowance);
    const auto metered = [&](char* buffer, std::size_t size) {
      const std::size_t count = unpacked(buffer, size);
      total += count;
      if (total > allowance) refuse_as_too_large();
      job.advance(count);
      return count;
    };
    std::string encoding =
        options.encoding.empty() ? hunspell_encoding(options.affixes) : options.encoding;
    ByteSource text = decode(metered, encoding);  // NOLINT(clang-analyzer-*NewDeleteLeaks)
    TextStream stream(std::move(text), encoding);
    read_text(stream, *collector);
    collector->finish();
  } catch (const Error& error) {
    throw as_reported(error, name, options);
  }

  std::vector<std::string> notes = notes_;
  for (const std::string& note : collector->notes.sentences()) {
    notes.push_back(formatted("{}: {}", escape::terminal(name), spell(note, options.speller).text));
  }
  WordList named;
  named.names_ = names_;
  named.add_name(name);
  for (const std::shared_ptr<Forms>& forms : collector->entries().forms) forms->name = name;
  entries().append(std::move(collector->entries()));
  notes_ = std::move(notes);
  names_ = std::move(named.names_);
  bytes_read_ += total;
}

void WordList::for_each_entry(const EntryVisitor& visit) const {
  for (std::size_t length = 1; entries_ && length <= max_word_letters; ++length) {
    for (const Shelf* const shelf : entries_->shelves_of(length)) {
      shelf->for_each_entry([&](std::string_view entry, double frequency) {
        visit(unmarked(entry), shelf->has_frequencies() ? std::optional(frequency) : std::nullopt);
      });
    }
  }
}

std::vector<std::string> WordList::builtins() const {
  return entries_ ? entries_->editions.names() : std::vector<std::string>();
}

std::vector<std::string> WordList::marked_offensive() const {
  return entries_ ? entries_->offensive_of(1, max_word_letters) : std::vector<std::string>();
}

std::vector<Pronunciation> WordList::sounds() const {
  return entries_ ? entries_->sounds : std::vector<Pronunciation>();
}

std::size_t WordList::size() const noexcept {
  if (!entries_) return 0;
  std::size_t total = entries_->size();
  for (std::size_t length = 1; length <= max_word_letters; ++length) {
    entries_->editions.for_each_word(
        length, [&](const EnglishWord& word) { total += word.accepted ? 1U : 0U; });
  }
  return total;
}

bool WordList::has_frequencies() const noexcept { return entries_ && entries_->has_frequencies(); }

}  // namespace wordladder
