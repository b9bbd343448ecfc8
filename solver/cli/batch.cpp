#include "cli/batch.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <utility>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "rules/default_piece.hpp"
#include "support/in_order.hpp"

namespace leaper::cli {
namespace {

// One puzzle's answer, ready to print.
struct Report {
  Exit exit = Exit::yes;
  std::string output;
  std::vector<std::string> notes;
  /// The piece that was used because none was named.
  std::string assumed_piece;
  std::function<void()> afterwards;
};

Exit exit_for(std::string_view status) {
  if (status == "error") return Exit::bad_input;
  if (status == "unknown") return Exit::unknown;
  return status == "none" || status == "multiple" ? Exit::no : Exit::yes;
}

Exit worse(Exit a, Exit b) {
  return a == Exit::bad_input || b == Exit::bad_input ? Exit::bad_input : std::max(a, b);
}

double seconds_since(Limits::Clock::time_point start) {
  const std::chrono::duration<double, std::micro> elapsed = Limits::Clock::now() - start;
  return std::ceil(elapsed.count()) / 1e6;
}

std::string placed(const Entry& entry, const std::string& line) {
  return entry.place.empty() ? line : entry.place + ": " + line;
}

std::string_view parting(Prints prints) {
  return prints == Prints::results ? "\n" : prints == Prints::puzzles ? "===\n" : "";
}

class Batch {
 public:
  Batch(const Arguments& arguments, const BatchOptions& options,
        const std::function<Answer(Task&)>& answer)
      : arguments_(arguments), options_(options), answer_(answer) {}

  Exit run() {
    ReadOptions reading = arguments_.read_options(options_.purpose);
    if (arguments_.operands().empty() && !reading.size) reading.size = options_.default_size;
    Inputs inputs(arguments_.operands(), reading);
    std::optional<Entry> first = inputs.next();
    alone_ = inputs.at_end();
    run_in_order(alone_ ? 1 : arguments_.threads(), [&]() -> Job {
      std::optional<Entry> entry = first ? std::exchange(first, std::nullopt) : inputs.next();
      if (!entry) return {};
      return [this, own = std::make_shared<Entry>(std::move(*entry))]() -> Delivery {
        return [this, done = report(*own)] { return deliver(done); };
      };
    });
    return exit_;
  }

 private:
  Report report(Entry& entry) const {
    if (!entry.puzzle) return failure(entry, entry.error);
    try {
      return answered(entry);
    } catch (const FileError& error) {
      return failure(entry, error.what());
    } catch (const Error& error) {
      return failure(entry, placed(entry, error.what()));
    } catch (const std::bad_alloc&) {
      return failure(entry, placed(entry, "out of memory"));
    }
  }

  Report failure(const Entry& entry, const std::string& error) const {
    Report report{.exit = Exit::bad_input, .notes = {error}};
    if (arguments_.json()) {
      Record record;
      record.set("id", entry.id).set("status", "error").set("seconds", 0.0).set("error", error);
      report.output = record.dump() + '\n';
    }
    return report;
  }

  Report answered(Entry& entry) const {
    Task task{
        .puzzle = std::move(*entry.puzzle), .limits = limits_from(arguments_), .alone = alone_};
    if (!alone_) task.limits.threads = 1;
    Report report{.assumed_piece = assume_piece(task)};
    for (const std::string& line : entry.notes) {
      report.notes.push_back(alone_ ? line : placed(entry, line));
    }

    const auto start = Limits::Clock::now();
    const Answer answer = answer_(task);
    const double seconds = seconds_since(start);

    report.exit = exit_for(answer.status);
    report.afterwards = answer.afterwards;
    for (const std::string& line : answer.notes) {
      report.notes.push_back(alone_ ? line : fmt::format("{}: {}", entry.id, line));
    }
    report.output = output(entry.id, task, answer, seconds);
    return report;
  }

  std::string output(const std::string& id, const Task& task, const Answer& answer,
                     double seconds) const {
    // A vast answer takes seconds to write out. One that Ctrl-C cut short is still wanted.
    std::optional<Abandonable> writing;
    if (answer.status != "unknown") writing.emplace();
    if (!arguments_.json()) {
      if (!answer.text) return "";
      const bool headed = !alone_ && options_.prints == Prints::results;
      return headed ? styled(Style::bold, printable(id)) + '\n' + answer.text() : answer.text();
    }
    if (answer.json) return answer.json();
    Record record;
    record.set("id", id).set("status", answer.status).set("seconds", seconds);
    if (task.puzzle.piece) record.set("piece", task.puzzle.piece->name());
    if (answer.fields) answer.fields(record);
    return record.dump() + '\n';
  }

  // Sets the task's piece, and returns its name if that was our choice.
  std::string assume_piece(Task& task) const {
    Puzzle& puzzle = task.puzzle;
    task.piece_named = puzzle.piece.has_value();
    if (task.piece_named || !options_.needs_piece || !puzzle.board.directions.empty()) return "";
    const bool numbered = options_.purpose == Purpose::numbered;
    puzzle.piece = numbered ? numbered_piece(puzzle) : travelling_piece(puzzle);
    return puzzle.board.shape == Shape::hex ? "" : puzzle.piece->name();
  }

  bool deliver(const Report& report) {
    if (!report.assumed_piece.empty() && !std::exchange(told_piece_, true)) {
      note(fmt::format("no piece was named, so it is the {} (see --piece)", report.assumed_piece));
    }
    for (const std::string& line : report.notes) note(line);
    if (!report.output.empty()) {
      const bool parted = std::exchange(printed_, true) && !arguments_.json();
      if (parted) print(parting(options_.prints));
      print(report.output);
    }
    if (report.afterwards) report.afterwards();
    exit_ = worse(exit_, report.exit);
    if (alone_ || !interruption().stop_requested()) return true;
    exit_ = worse(exit_, Exit::unknown);
    note("interrupted: any later puzzles were not answered");
    return false;
  }

  const Arguments& arguments_;
  const BatchOptions& options_;
  const std::function<Answer(Task&)>& answer_;
  bool alone_ = true;
  bool printed_ = false;
  bool told_piece_ = false;
  Exit exit_ = Exit::yes;
};

}  // namespace

Exit run_batch(const Arguments& arguments, const BatchOptions& options,
               const std::function<Answer(Task&)>& answer) {
  return Batch(arguments, options, answer).run();
}

}  // namespace leaper::cli
