#include <nlohmann/json.hpp>

#include "leaper/explain.hpp"

#include "api/command.hpp"
#include "api/givens.hpp"

namespace leaper::api {
namespace {

std::vector<std::string> changes_made(const Repair& result, const Puzzle& puzzle) {
  std::vector<std::string> notes;
  if (!result.removed.empty()) notes.push_back("removed " + givens_text(result.removed));
  if (!result.added.empty()) notes.push_back("added " + additions_text(result.added, puzzle));
  if (notes.empty()) notes.emplace_back("the puzzle is unique as it stands");
  if (!result.complete) notes.emplace_back("stopped early: it is unique, but more clues may go");
  return notes;
}

Answer repair_answer(const Repair& result, const Puzzle& puzzle) {
  if (!result.puzzle) {
    if (!result.complete) return {.status = "unknown", .notes = {"stopped before it was repaired"}};
    return {.status = "none", .notes = {"no path covers this board, whatever the clues"}};
  }
  Answer answer{.status = "repaired", .notes = changes_made(result, puzzle), .made = result.puzzle};
  answer["added"] = result.added;
  answer["removed"] = result.removed;
  answer["complete"] = result.complete;
  return answer;
}

void answer_repair(const Request& request, Batch& batch) {
  const bool minimal = request.has("minimal");
  batch.answer_each({}, [&](Task& task) {
    return repair_answer(
        minimal ? thin(task.puzzle, task.limits) : repair(task.puzzle, task.limits), task.puzzle);
  });
}

}  // namespace

Command repair_command() {
  return {
      .name = "repair",
      .summary = "make a puzzle unique by removing clues that conflict and adding a few",
      .options = {{"minimal", "", "then remove clues until none can go"}},
      .handler = answer_repair,
  };
}

}  // namespace leaper::api
