#include <nlohmann/json.hpp>

#include "leaper/verify.hpp"

#include "api/command.hpp"
#include "api/findings.hpp"
#include "api/json_fields.hpp"

namespace leaper::api {
namespace {

Answer with_solution(Task& task) {
  Puzzle& puzzle = task.puzzle;
  Answer answer{.status = "drawn"};
  if (solution_fault(puzzle, puzzle.solution)) {
    const Verdict verdict = establish(puzzle, Finding::solution, task.limits, answer.notes).verdict;
    if (verdict == Verdict::none) return {.status = "none", .notes = {"it has no solution"}};
    if (puzzle.solution.empty())
      return {.status = "unknown", .notes = {"stopped before it was solved"}};
    if (verdict == Verdict::multiple)
      answer.notes.emplace_back("it has more than one solution; this is one of them");
    if (verdict == Verdict::unknown)
      answer.notes.emplace_back("stopped before this solution was proved to be the only one");
  }
  answer.scene = {puzzle, puzzle.solution};
  return answer;
}

/// What an answer of solve, check, grade, route or tour found, which is verified.
draw::Scene scene_of_result(const Json& result, Puzzle puzzle) try {
  draw::Scene scene{.puzzle = std::move(puzzle)};
  if (result.contains("piece")) scene.puzzle.piece = Piece(result["piece"].get<std::string>());
  if (!result.value("solutions", Json()).empty()) {
    scene.path = solution_of_rows(scene.puzzle, result["solutions"].at(0));
    return scene;
  }
  scene.path = result.value("path", Path());
  if (result.contains("distances"))
    scene.distances = numbers_of_rows(scene.puzzle, result["distances"]);
  const bool is_route = result.contains("moves") || result.contains("distances");
  if (is_route || !scene.path.empty())
    scene.kind = is_route ? draw::PathKind::route : draw::PathKind::tour;
  if (scene.path.empty()) return scene;
  if (is_route) {
    scene.puzzle.from = scene.path.front();
    scene.puzzle.to = scene.path.back();
  }
  const auto fault = (is_route ? route_fault : tour_fault)(scene.puzzle, scene.path);
  if (fault) throw Error("the path is wrong: " + *fault);
  return scene;
} catch (const Json::exception&) {
  throw Error("--result: this is not one answer, as --json prints it");
} catch (const Error& error) {
  throw Error(std::string("--result: ") + error.what());
}

void answer_draw(const Request& request, Batch& batch) {
  // A page to play on hides the solution.
  const bool is_page = Pictures::asked_for(request, Draws::always).value().is_page();
  const bool has_result = !is_page && request.has("result");
  const bool solves = !is_page && !has_result && request.has("solution");
  const Json result = has_result ? Json::parse(batch.read_text("result"), nullptr, false) : Json();
  batch.answer_each({has_result ? Purpose::tour : Purpose::numbered}, [&](Task& task) -> Answer {
    if (solves) return with_solution(task);
    return {.status = "drawn",
            .scene = has_result ? scene_of_result(result, task.puzzle) : draw::Scene{task.puzzle}};
  });
}

}  // namespace

Command draw_command() {
  return {
      .name = "draw",
      .summary = "make a picture of a puzzle, or a page to play it on",
      .options = {{"solution", "", "solve the puzzle, and draw its numbers and path",
                   "a picture with no --result, not a page to play on"},
                  {"result", "RESULTS", "draw the solution, route or tour of this JSON answer",
                   "a picture, not a page to play on"}},
      .handler = answer_draw,
      .draws = Draws::always,
  };
}

}  // namespace leaper::api
