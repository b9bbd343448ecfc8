#include <nlohmann/json.hpp>

#include "leaper/explain.hpp"

#include "api/command.hpp"
#include "api/findings.hpp"
#include "api/json_fields.hpp"
#include "api/sentences.hpp"

namespace leaper::api {
namespace {

std::vector<std::string> changes_made(const Repair& result) {
  std::vector<std::string> notes = result.changes;
  if (notes.empty()) notes.emplace_back("the puzzle is unique as it stands");
  if (!result.complete) notes.emplace_back("stopped early: it is unique, but more clues may go");
  return notes;
}

Answer repair_answer(Repair result, const Task& task) {
  if (!result.puzzle) {
    if (!result.complete) return {.status = "unknown", .notes = {"stopped before it was repaired"}};
    return {.status = "none", .notes = {lack_of_any_path(task.puzzle)}};
  }
  Answer answer{.status = "repaired", .notes = changes_made(result)};
  refresh_grade(*result.puzzle, task.limits, answer.notes);
  answer.made = std::move(result.puzzle);
  answer["added"] = result.added;
  answer["removed"] = result.removed;
  answer["changes"] = result.changes;
  answer["complete"] = result.complete;
  return answer;
}

void answer_repair(const Request& request, Batch& batch) {
  const bool minimal = request.has("minimal");
  batch.answer_each({.takes_slips = true}, [&](Task& task) {
    return repair_answer(
        minimal ? thin(task.puzzle, task.limits) : repair(task.puzzle, task.limits), task);
  });
}

}  // namespace

Command repair_command() {
  return {
      .name = "repair",
      .summary = "make a puzzle unique by correcting wrong clues and adding a few",
      .options = {{"minimal", "", "then remove clues until none can go"}, report_option},
      .handler = answer_repair,
      .draws = Draws::puzzles,
  };
}

}  // namespace leaper::api
