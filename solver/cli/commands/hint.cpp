#include <fmt/core.h>

#include "leaper/error.hpp"
#include "leaper/grade.hpp"

#include "cli/batch.hpp"
#include "cli/grid_text.hpp"
#include "cli/inputs.hpp"
#include "cli/steps.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

std::optional<Puzzle> read_progress(const Arguments& arguments) {
  const std::optional<std::string> file = arguments.text("progress");
  if (!file) return std::nullopt;
  ReadOptions options = arguments.read_options(Purpose::numbered);
  options.in_progress = true;
  return read_one_puzzle({*file}, options);
}

Clues entries_of(const std::optional<Puzzle>& progress, const Puzzle& puzzle) {
  if (!progress) return {};
  if (progress->board.size() != puzzle.board.size()) {
    throw Error(fmt::format("the progress grid is {}, but the puzzle is {}",
                            to_string(progress->board.size()), to_string(puzzle.board.size())));
  }
  return progress->clues;
}

void add_fields(const Hint& result, Record& record) {
  std::vector<Record> mistakes;
  for (const Placement& mistake : result.mistakes) {
    mistakes.emplace_back().set("cell", mistake.cell).set("number", mistake.number);
  }
  record.set("mistakes", mistakes).set("steps", step_records(result.steps));
  if (result.steps.empty()) return;
  if (const std::optional<Placement>& next = result.steps.back().placement) {
    record.set("cell", next->cell).set("number", next->number);
  }
}

std::string hint_text(const Puzzle& puzzle, Clues entries, const Hint& result) {
  if (result.mistakes.empty() && result.steps.empty()) return "The grid is full, and correct.\n";
  std::string text = steps_text(result.steps);
  std::set<Cell> marked;
  for (const Placement& mistake : result.mistakes) {
    text += fmt::format("{} in {} is {}.\n", mistake.number, to_string(mistake.cell),
                        styled(Style::bad, "wrong"));
    marked.insert(mistake.cell);
  }
  for (const Step& step : result.steps) {
    if (!step.placement) continue;
    entries[step.placement->cell] = step.placement->number;
    marked.insert(step.placement->cell);
  }
  return text + '\n' + grid_text(puzzle, entries, marked);
}

Exit run(const Arguments& arguments) {
  const std::optional<Puzzle> progress = read_progress(arguments);
  return run_batch(arguments, {}, [&](Task& task) -> Answer {
    const Clues entries = entries_of(progress, task.puzzle);
    const Hint result = hint(task.puzzle, entries, task.limits);
    if (result.verdict != Verdict::unique) return not_unique_answer(result.verdict, task);
    return {
        .status = !result.mistakes.empty() ? "mistake"
                  : result.steps.empty()   ? "solved"
                                           : "hint",
        .fields = [result](Record& record) { add_fields(result, record); },
        .text = [&task, entries, result] { return hint_text(task.puzzle, entries, result); },
    };
  });
}

const Registration registration({
    .name = "hint",
    .group = Group::solve,
    .summary = "point out a wrong entry, or give the next number and the reason",
    .operands = "FILE",
    .examples = {"leaper hint puzzles/ali-baba.txt",
                 "leaper hint puzzle.txt --progress my-grid.txt"},
    .options = {{"progress", "FILE", "the grid as you have filled it so far"}},
    .run = run,
});

}  // namespace
}  // namespace leaper::cli
