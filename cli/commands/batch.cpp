#include <deque>

#include "load.hpp"
#include "pair_reader.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

class Batch {
 public:
  Batch(const Arguments& arguments, Console& console, Dictionary dictionary, std::string name)
      : console_(console),
        dictionary_(std::move(dictionary)),
        name_(std::move(name)),
        json_(arguments.has("--json")),
        ladders_(json_ || arguments.has("--ladders")),
        options_{.allow_unlisted_end = arguments.has("--allow-unlisted-end"),
                 .progress = console.progress()} {}

  // Lengths are cheaper the more are asked at once. Ladders are not.
  [[nodiscard]] std::size_t block_size() const { return std::size_t{1} << (ladders_ ? 14U : 20U); }
  [[nodiscard]] std::uint64_t bad_lines() const { return bad_lines_; }

  void answer(const PairReader::Block& block) {
    faults_ = block.faults;
    BatchOptions options = options_;
    options.on_error = [&](std::size_t index, const Error& error) {
      refused_.push_back({block.lines[index], error.code(), error.spelled(as_flag).cause()});
      if (ladders_) write_faults_to(block.lines[index]);
    };
    if (ladders_) {
      const auto write = [&](std::size_t index, const Solution& solution) {
        write_faults_to(block.lines[index]);
        write_ladder(solution);
      };
      for_each_solution(dictionary_, block.pairs, write, options);
    } else {
      const std::vector<std::size_t> lengths = batch_lengths(dictionary_, block.pairs, options);
      for (std::size_t index = 0; index < lengths.size(); ++index) {
        if (write_faults_to(block.lines[index])) continue;
        console_ << dictionary_.spelling(block.pairs[index].from) << "\t"
                 << dictionary_.spelling(block.pairs[index].to) << "\t" << lengths[index] << "\n";
      }
    }
    write_faults_to(UINT64_MAX);
    console_.flush();
  }

 private:
  using Fault = PairReader::Fault;

  // Says whether `line` itself had one.
  bool write_faults_to(std::uint64_t line) {
    for (; !faults_.empty() && faults_.front().line < line; faults_ = faults_.subspan(1)) {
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
  std::span<const Fault> faults_;  // Not yet written: the lines that are not pairs,
  std::deque<Fault> refused_;      // and the pairs that the library refused.
  std::uint64_t bad_lines_ = 0;
};

Status run_batch(const Arguments& arguments, Console& console) {
  const std::string path = arguments.operands().empty() ? "-" : arguments.operands()[0];
  const InputFile input = open_input(path);
  const Dictionary dictionary = load_dictionary(arguments, console, path);
  Batch batch(arguments, console, dictionary, input.name());
  PairReader reader(input, batch.block_size());
  for (PairReader::Block block; !console.is_closed() && reader.next(block);) batch.answer(block);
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
          {{"--json", "", "Print JSON Lines with the keys of solve"},
           unlisted_end_option,
           {"--ladders", "", "Add each ladder, as --json always does"},
           {"--index", "", "Build a distance index, to give each length at once"},
           {"--index-bytes", "N", "The most that the index may hold (default: 256 MiB)"}},
          true,
          {"wordladder batch pairs.txt", "echo cold warm | wordladder batch --ladders"},
          run_batch};
}

}  // namespace wordladder::cli
