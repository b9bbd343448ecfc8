#include "leaper/solve.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/verdicts.hpp"

namespace leaper::api {
namespace {

Answer solve_answer(const Task& task, SolveOptions options, bool with_path,
                    const Frontend& frontend) {
  // There may be more solutions than memory holds, so hand each over at once where we can.
  Path first;
  if (options.limit > 1 && task.alone && frontend.on_solution) {
    options.on_solution = [&](const Path& path) {
      if (first.empty()) first = path;
      frontend.on_solution(task.puzzle, path);
    };
  }
  SolveResult result = solve(task.puzzle, options, task.limits);
  const bool none = result.complete && result.found == 0;
  Answer answer{.status = !result.complete ? "unknown" : none ? "none" : "solved"};
  answer["found"] = result.found;
  if (!result.reason.empty()) answer["reason"] = result.reason;
  if (none) answer.notes = other_kind_notes(task);
  if (with_path && result.found > 0) answer.path = first.empty() ? result.solutions.front() : first;
  answer.solutions = std::move(result.solutions);
  return answer;
}

void answer_solve(const Request& request, Batch& batch) {
  const SolveOptions options = solve_options(request);
  const bool with_path = request.has("path");
  batch.answer_each(
      {}, [&](Task& task) { return solve_answer(task, options, with_path, batch.frontend()); });
}

}  // namespace

SolveOptions solve_options(const Request& request) {
  const auto limit = request.integer("limit", 1, std::numeric_limits<std::int64_t>::max());
  const std::uint64_t usual = request.has("all") ? Limits::unlimited : 1;
  return {.limit = limit ? static_cast<std::uint64_t>(*limit) : usual,
          .method = method_from(request),
          .shard = request.shard()};
}

Command solve_command() {
  return {
      .name = "solve",
      .summary = "fill in a puzzle",
      .options = {{"all", "", "print every solution"},
                  {"limit", "N", "print up to N solutions"},
                  {"path", "", "list the moves too, with each arrow taken"},
                  method_option,
                  shard_option},
      .handler = answer_solve,
  };
}

}  // namespace leaper::api
