#include <nlohmann/json.hpp>

#include "leaper/explain.hpp"
#include "leaper/solve.hpp"

#include "api/command.hpp"
#include "api/givens.hpp"
#include "api/verdicts.hpp"

namespace leaper::api {
namespace {

void add_explanation(const Explanation& why, Answer& answer) {
  answer["explained"] = why.complete;
  if (why.verdict == Verdict::none) answer["conflict"] = why.conflict;
  if (why.verdict == Verdict::unique) answer["redundant"] = why.redundant;
  if (why.verdict != Verdict::multiple) return;
  answer["solution_count"] = why.solution_count;
  answer["count_is_exact"] = why.complete && why.solution_count < solution_count_cap;
  answer["in_doubt"] = why.in_doubt;
  answer["suggested"] = why.suggested;
}

void answer_check(const Request& request, Batch& batch) {
  const SolveMethod method = method_from(request);
  const bool explains = request.has("explain");
  batch.answer_each({}, [&](Task& task) {
    CheckResult result = check(task.puzzle, task.limits, method);
    Answer answer{.status = std::string(to_string(result.verdict)),
                  .solutions = std::move(result.solutions)};
    if (result.verdict != Verdict::unique) answer.notes = other_kind_notes(task);
    if (explains && result.verdict != Verdict::unknown) {
      add_explanation(explain(task.puzzle, task.limits), answer);
    }
    return answer;
  });
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "prove that a puzzle has one solution, none, or more than one",
      .options = {{"explain", "", "say why it is not unique, or which clues it could spare"},
                  method_option},
      .handler = answer_check,
  };
}

}  // namespace leaper::api
