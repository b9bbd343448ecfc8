#include "cli/batch.hpp"
#include "cli/explanation.hpp"
#include "cli/picture_output.hpp"

namespace leaper::cli {
namespace {

std::vector<std::string> changes_made(const Repair& result, const Puzzle& puzzle) {
  std::vector<std::string> notes;
  if (!result.removed.empty()) notes.push_back("removed " + givens_text(result.removed));
  if (!result.added.empty()) notes.push_back("added " + additions_text(result.added, puzzle));
  if (notes.empty()) notes.emplace_back("the puzzle is unique as it stands");
  if (!result.complete) notes.emplace_back("stopped early: it is unique, but more clues may go");
  return notes;
}

Answer answer_for(const Repair& result, const Task& task, PictureOutput& pictures) {
  if (!result.puzzle) {
    if (!result.complete) return {.status = "unknown", .notes = {"stopped before it was repaired"}};
    return {.status = "none", .notes = {"no path covers this board, whatever the clues"}};
  }
  return {.status = "repaired",
          .text = [puzzle = *result.puzzle] { return write_puzzle(puzzle); },
          .json = [puzzle = *result.puzzle] { return write_puzzle(puzzle, Format::json); },
          .notes = changes_made(result, task.puzzle),
          .afterwards = pictures.later(*result.puzzle, {})};
}

Exit run_repair(const Arguments& arguments) {
  const auto mend = arguments.has("minimal") ? thin : repair;
  PictureOutput pictures(arguments);
  const Exit exit = run_batch(arguments, {.prints = Prints::puzzles}, [&](Task& task) {
    return answer_for(mend(task.puzzle, task.limits), task, pictures);
  });
  pictures.finish();
  return exit;
}

const Registration repair_command({
    .name = "repair",
    .group = Group::design,
    .summary = "make a puzzle unique by removing clues that conflict and adding a few",
    .operands = "FILE...",
    .examples = {"leaper repair puzzles/ali-baba-forum.txt",
                 "leaper repair puzzles/ali-baba.txt --minimal"},
    .options = {{"minimal", "", "then remove clues until none can go"}, picture_option},
    .run = run_repair,
});

}  // namespace
}  // namespace leaper::cli
