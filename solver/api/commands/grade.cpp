#include "leaper/grade.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/json_fields.hpp"
#include "api/verdicts.hpp"

namespace leaper::api {
namespace {

void answer_grade(const Request& /*request*/, Batch& batch) {
  batch.answer_each({}, [](Task& task) {
    const GradeResult result = grade(task.puzzle, task.limits);
    if (result.verdict != Verdict::unique) return not_unique_answer(result.verdict, task);
    Answer answer{.status = "graded", .solutions = std::vector<Path>(1, result.solution)};
    answer.summary = fmt::format("{}, score {:.2f}", to_string(result.grade), result.score);
    answer["grade"] = to_string(result.grade);
    answer["score"] = result.score;
    answer["techniques"] = Json::object();
    for (const TechniqueUse& use : result.techniques) {
      answer["techniques"][use.technique] = use.steps;
    }
    answer["steps"] = result.steps;
    return answer;
  });
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .summary = "rate a puzzle by the techniques that a person needs",
      .handler = answer_grade,
  };
}

}  // namespace leaper::api
