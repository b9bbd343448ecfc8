#include "api/batch.hpp"

#include <cmath>
#include <new>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/statistics.hpp"
#include "rules/default_piece.hpp"
#include "support/in_order.hpp"

namespace leaper::api {
namespace {

double seconds_since(Limits::Clock::time_point start) {
  const std::chrono::duration<double, std::micro> elapsed = Limits::Clock::now() - start;
  return std::ceil(elapsed.count()) / 1e6;
}

std::string placed(std::string_view place, const std::string& line) {
  return place.empty() ? line : fmt::format("{}: {}", place, line);
}

/// Sets the task's piece, and returns its name if that was our choice.
std::string assume_piece(Task& task, const Reading& reading) {
  Puzzle& puzzle = task.puzzle;
  task.piece_named = puzzle.piece.has_value();
  if (task.piece_named || !reading.needs_piece || !puzzle.board.directions.empty()) return "";
  const bool numbered = reading.purpose == Purpose::numbered;
  puzzle.piece = numbered ? numbered_piece(puzzle) : travelling_piece(puzzle);
  return puzzle.board.shape == Shape::hex ? "" : puzzle.piece->name();
}

}  // namespace

/// One puzzle's answer, waiting for its turn.
struct Batch::Report {
  Answer answer;
  /// The piece that was used because none was named.
  std::string assumed_piece;
  std::vector<std::string> notes;
  std::function<void()> delivery;
};

void Batch::answer_each(const Reading& reading, const std::function<Answer(Task&)>& answer) {
  ReadOptions options = request_.read_options(reading.purpose);
  if (!request_.has("puzzle") && !options.size) options.size = reading.default_size;
  const std::unique_ptr<PuzzleSource> source = frontend_.open(request_, "puzzle", options);
  std::optional<Entry> first = source->next();
  alone_ = source->at_end();
  run_in_order(alone_ ? 1 : limits().threads, [&]() -> Job {
    std::optional<Entry> entry = first ? std::exchange(first, std::nullopt) : source->next();
    if (!entry) return {};
    return [&, own = std::make_shared<Entry>(std::move(*entry))]() -> Delivery {
      return [this, done = report(*own, reading, answer)] { return deliver(*done); };
    };
  });
}

std::shared_ptr<Batch::Report> Batch::report(Entry& entry, const Reading& reading,
                                             const std::function<Answer(Task&)>& answer) const {
  try {
    if (!entry.puzzle) throw FileError(entry.error);
    Task task{.puzzle = std::move(*entry.puzzle),
              .id = entry.id,
              .limits = limits(),
              .alone = alone_,
              .wants_notes = frontend_.on_note != nullptr};
    if (!alone_) task.limits.threads = 1;
    auto report = std::make_shared<Report>();
    report->assumed_piece = assume_piece(task, reading);
    report->answer = answered(task, answer);
    if (report->answer.status == "none") {
      entry.notes.insert(entry.notes.end(), entry.notes_if_none.begin(), entry.notes_if_none.end());
    }
    for (const std::string& line : entry.notes) {
      report->notes.push_back(alone_ ? line : placed(entry.place, line));
    }
    for (const std::string& line : report->answer.notes) {
      report->notes.push_back(alone_ ? line : placed(entry.id, line));
    }
    report->delivery = frontend_.on_answer(report->answer);
    return report;
  } catch (const FileError& error) {
    entry.error = error.what();
  } catch (const Error& error) {
    entry.error = placed(entry.place, error.what());
  } catch (const std::bad_alloc&) {
    entry.error = placed(entry.place, "out of memory");
  }
  auto failure = std::make_shared<Report>();
  failure->answer = {.status = "error", .id = entry.id, .alone = alone_};
  failure->answer["error"] = entry.error;
  failure->delivery = frontend_.on_answer(failure->answer);
  return failure;
}

Answer Batch::answered(Task& task, const std::function<Answer(Task&)>& answer) const {
  Statistics statistics(request_, task.limits);
  const auto start = Limits::Clock::now();
  Answer result = answer(task);
  result.seconds = seconds_since(start);
  statistics.move_to(result);
  result.id = std::move(task.id);
  result.puzzle = std::move(task.puzzle);
  result.notation = task.notation;
  result.alone = alone_;
  return result;
}

bool Batch::deliver(const Report& report) {
  if (!report.assumed_piece.empty() && !std::exchange(told_piece_, true)) {
    note(fmt::format("no piece was named, so it is the {} (see --piece)", report.assumed_piece));
  }
  for (const std::string& line : report.notes) note(line);
  if (report.delivery) report.delivery();
  interrupted_ = !alone_ && frontend_.limits().stop.stop_requested();
  if (interrupted_) note("interrupted: any later puzzles were not answered");
  return !interrupted_;
}

void Batch::deliver(Answer answer) const {
  const std::function<void()> delivery = frontend_.on_answer(answer);
  for (const std::string& line : answer.notes) note(line);
  if (delivery) delivery();
}

Puzzle Batch::read_puzzle(std::string_view option, const ReadOptions& options) const {
  Entry entry = only_entry(*frontend_.open(request_, option, options));
  for (const std::string& line : entry.notes) note(line);
  return std::move(entry.puzzle).value();
}

void Batch::note(const std::string& line) const {
  if (frontend_.on_note) frontend_.on_note(line);
}

}  // namespace leaper::api
