#include <fmt/core.h>

#include "leaper/grade.hpp"

#include "cli/batch.hpp"
#include "cli/grid_text.hpp"
#include "cli/inputs.hpp"
#include "cli/steps.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

Clues read_entries(const Arguments& arguments, const Puzzle& puzzle) {
  const std::optional<std::string> file = arguments.text("progress");
  if (!file) return {};
  const ReadOptions flags = arguments.read_options(Purpose::numbered);
  const ReadOptions options{.size = puzzle.board.size(),
                            .block_arrows = flags.block_arrows,
                            .in_progress = true,
                            .blanks = flags.blanks,
                            .holes = flags.holes};
  return read_one_puzzle({*file}, options).clues;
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

Exit run_hint(const Arguments& arguments) {
  return run_batch(arguments, {}, [&](Task& task) -> Answer {
    const Clues entries = read_entries(arguments, task.puzzle);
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

const Registration hint_command({
    .name = "hint",
    .group = Group::solve,
    .summary = "point out a wrong entry, or give the next number and the reason",
    .operands = "FILE",
    .examples = {"leaper hint puzzles/ali-baba.txt",
                 "leaper hint puzzle.txt --progress my-grid.txt"},
    .options = {{"progress", "FILE", "the grid as you have filled it so far"}},
    .run = run_hint,
});

}  // namespace
}  // namespace leaper::cli
