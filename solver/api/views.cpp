#include "api/views.hpp"

#include <nlohmann/json.hpp>

#include "api/findings.hpp"
#include "api/json_fields.hpp"
#include "draw/geometry.hpp"
#include "draw/view.hpp"
#include "rules/default_piece.hpp"

namespace leaper::api {

Answer view_answer(const Puzzle& puzzle) {
  Answer answer{.status = "converted", .made = puzzle, .reported = true};
  answer["piece"] = numbered_piece(puzzle).name();
  answer["view"] = draw::board_view(puzzle, /*trimmed=*/false);
  return answer;
}

Answer play_answer(Puzzle puzzle, const Limits& limits) {
  Answer answer{.status = "converted", .made = puzzle, .reported = true};
  answer["view"] = draw::board_view(puzzle, draw::hides_outer_thieves(puzzle));
  const Findings found = establish(puzzle, Finding::grade, limits, answer.notes);
  if (found.verdict == Verdict::unknown) return {.status = "unknown"};
  if (found.verdict == Verdict::none) {
    return {.status = "none", .notes = {"it has no solution, so it cannot be played"}};
  }
  const bool unique = found.verdict == Verdict::unique;
  if (!unique) answer.notes.emplace_back("it has more than one solution, so there are no hints");
  answer["solution"] = unique ? puzzle.solution : Path();
  answer["grade"] = puzzle.grade;
  answer["steps"] = found.steps;
  return answer;
}

}  // namespace leaper::api
