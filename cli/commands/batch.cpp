#include <deque>

#include "load.hpp"
#include "play/typed.hpp"
#include "show.hpp"
#include "text/advice.hpp"

namespace wordladder::cli {
namespace {

// Gathers pairs into blocks of bounded size, as many at once share their searches.
class Batch {
 public:
  Batch(const Arguments& arguments, Console& console, Dictionary dictionary, std::string name)
      : console_(console),
        dictionary_(std::move(dictionary)),
        name_(std::move(name)),
        json_(arguments.has("--json")),
        ladders_(json_ || arguments.has("--ladders")),
        options_(arguments.options<BatchOptions>(console)) {
    text_.reserve(2 * most_bytes);
  }

  [[nodiscard]] std::uint64_t bad_lines() const { return bad_lines_; }
  [[nodiscard]] std::size_t waiting() const { return pairs_.size() + faults_.size(); }

  void add(const PairLine& line) {
    if (!line.fault.empty()) {
      faults_.push_back({line.number, line.code, std::string(line.fault)});
    } else {
      pairs_.push_back({kept(line.pair.from), kept(line.pair.to)});
      lines_.push_back(line.number);
    }
    // Lengths are cheaper the more are asked at once. Ladders are not.
    const std::size_t most_pairs = std::size_t{1} << (ladders_ ? 14U : 20U);
    if (pairs_.size() == most_pairs || faults_.size() == most_faults || text_.size() > most_bytes)
      answer();
  }

  void answer() {
    BatchOptions options = options_;
    options.on_error = [&](std::size_t index, const Error& error) {
      refused_.push_back({lines_[index], error.code(), error.spelled(as_flag).cause()});
      if (ladders_) write_faults_to(lines_[index]);
    };
    if (ladders_) {
      const auto write = [&](std::size_t index, const Solution& solution) {
        write_faults_to(lines_[index]);
        write_ladder(solution);
      };
      for_each_solution(dictionary_, pairs_, write, options);
    } else {
      const std::vector<std::size_t> lengths = batch_lengths(dictionary_, pairs_, options);
      for (std::size_t index = 0; index < lengths.size(); ++index) {
        if (write_faults_to(lines_[index])) continue;
        console_ << dictionary_.spelling(pairs_[index].from) << "\t"
                 << dictionary_.spelling(pairs_[index].to) << "\t" << lengths[index] << "\n";
      }
    }
    write_faults_to(UINT64_MAX);
    console_.flush();
    pairs_.clear();
    lines_.clear();
    text_.clear();
  }

 private:
  static constexpr std::size_t most_faults = std::size_t{1} << 16U;
  static constexpr std::size_t most_bytes = std::size_t{32} << 20U;

  struct Fault {
    std::uint64_t line;
    ErrorCode code;
    std::string cause;
  };

  std::string_view kept(std::string_view word) {
    text_ += word;
    return std::string_view(text_).substr(text_.size() - word.size());
  }

  // Says whether `line` itself had one.
  bool write_faults_to(std::uint64_t line) {
    for (; !faults_.empty() && faults_.front().line < line; faults_.pop_front()) {
      write_fault(faults_.front());
    }
    if (refused_.empty() || refused_.front().line != line) return false;
    write_fault(refused_.front());
    refused_.pop_front();
    return true;
  }

  void write_fault(const Fault& fault) {
    const std::uint64_t line = fault.line;
    if (++bad_lines_ == 1) console_.note(with_code({fault.code, fault.cause, {name_, line}}));
    if (json_) {
      console_.print_json(
          Plain().set("line", line).set("error", fault.cause).set("code", name(fault.code)));
    } else {
      console_ << "error\tline " << line << "\t" << fault.cause << "\n";
    }
  }

  void write_ladder(const Solution& solution) {
    if (json_) {
      console_.print_json(describe(solution));
      return;
    }
    console_ << solution.from << "\t" << solution.to << "\t" << solution.length() << "\t";
    for (std::size_t i = 0; i < solution.length(); ++i)
      console_ << (i == 0 ? "" : " ") << as_cell(console_, dictionary_, solution.ladder[i]);
    console_ << "\n";
  }

  Console& console_;
  Dictionary dictionary_;
  std::string name_;
  bool json_;
  bool ladders_;
  BatchOptions options_;
  std::string text_;  // Never reallocated, as the pairs point into it.
  std::vector<WordPair> pairs_;
  std::vector<std::uint64_t> lines_;  // For each pair.
  std::deque<Fault> faults_;          // Not yet written: the lines that are not pairs,
  std::deque<Fault> refused_;         // and the pairs that the library refused.
  std::uint64_t bad_lines_ = 0;
};

// Answers what has come whenever the writer pauses, as it may be waiting for that.
void answer_all(const InputFile& input, const std::string& encoding, Batch& batch,
                Console& console) try {
  using std::chrono::milliseconds;
  const auto source = [&, read = input.source()](char* buffer, std::size_t size) {
    // A writer that has sent much is worth a short wait: larger blocks share more work.
    if (!input.is_ready(milliseconds(batch.waiting() > 100 ? 20 : 0))) batch.answer();
    return read(buffer, size);
  };
  milliseconds patience(20);  // At first, for the header that may follow a title.
  const auto note = [&](std::string_view text) {
    console.note(formatted("{}: {}", escape::terminal(input.name()), spell(text, no_options).text));
  };
  for_each_pair(
      source, encoding, [&] { return input.is_ready(patience); }, note,
      [&](const PairLine& line) {
        patience = {};
        batch.add(line);
        return !console.is_closed();
      });
  batch.answer();
} catch (const Error& error) {
  throw error.place().file.empty() && error.code() != ErrorCode::unreadable
      ? error.at({input.name(), error.place().line})
      : error;
}

std::vector<Option> index_options() {
  std::vector<Option> options = options_in<DictionaryOptions>();
  std::erase_if(options, [](const Option& each) { return !each.name.starts_with("index"); });
  return options;
}

Status run_batch(const Arguments& arguments, Console& console) {
  const std::string path = arguments.operands().empty() ? "-" : arguments.operands()[0];
  const InputFile input = open_input(path);
  const Dictionary dictionary = load_dictionary(arguments, console, path);
  Batch batch(arguments, console, dictionary, input.name());
  answer_all(input, encoding_of(path, arguments), batch, console);
  if (const IndexUsage usage = dictionary.index_usage(); usage.refused > 0) {
    console.note(
        formatted("some pairs were searched, as their index did not fit; it needs at "
                  "least --index-bytes {}",
                  usage.bytes + usage.refused));
  }
  if (batch.bad_lines() > 1) console.note(counted(batch.bad_lines(), "bad line") + " in all");
  return batch.bad_lines() == 0 ? Status::yes : Status::error;
}

}  // namespace

Command batch_command() {
  return {"batch",
          "[FILE]",
          0,
          1,
          "Answer one pair of words a line",
          together({{{"json", "", "Print JSON Lines with the keys of solve"},
                     {"ladders", "", "Add each ladder, as --json always does"}},
                    options_in<BatchOptions>(),
                    index_options()}),
          true,
          {"wordladder batch pairs.txt", "echo cold warm | wordladder batch --ladders"},
          run_batch};
}

}  // namespace wordladder::cli
