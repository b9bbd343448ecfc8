#include "leaper/solve.hpp"

#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/json_fields.hpp"
#include "api/sentences.hpp"
#include "api/shards.hpp"
#include "api/verdicts.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

Answer solve_answer(const Task& task, SolveOptions options, bool with_path,
                    const Frontend& frontend) {
  // There may be more solutions than memory holds, so hand each over at once where we can.
  const bool streams = options.limit > 1 && task.alone && frontend.on_solution;
  Path first;
  if (streams) {
    options.on_solution = [&](const Path& path) {
      if (first.empty()) first = path;
      frontend.on_solution(task.puzzle, path);
    };
  }
  // Each is held as cells, and then as text.
  const std::uint64_t room =
      task.limits.memory / (2 * sizeof(Cell) * (task.puzzle.board.size().cells() + 8));
  const std::uint64_t wanted = options.limit;
  if (!streams) options.limit = std::min(wanted, std::max<std::uint64_t>(room, 1));
  SolveResult result = solve(task.puzzle, options, task.limits);
  if (result.found == options.limit && options.limit < wanted) {
    result.complete = false;
    result.reason = "out of memory";
  }
  const bool none = result.complete && result.found == 0;
  Answer answer{.status = !result.complete ? "unknown" : none ? "none" : "solved"};
  answer["found"] = result.found;
  if (!result.reason.empty()) answer["reason"] = result.reason;
  if (none) add_other_kinds(answer, task);
  if (!result.solutions.empty()) first = result.solutions.front();
  if (with_path && result.found > 0) answer.path = first;
  if (task.draws && result.found > 0) answer.scene = {task.puzzle, first};
  answer.solutions = std::move(result.solutions);
  return answer;
}

/// Empty where the status says it all.
std::string tally_of(const Answer& answer, std::uint64_t limit, const std::string& scope) {
  const std::uint64_t found = answer["found"];
  const std::string tally = counted(found, "solution");
  if (answer.status == "unknown") return found == 0 ? "" : "unknown: stopped after " + tally;
  if (!scope.empty() && found < limit) return tally + scope;
  if (found == 0 || limit == 1) return "";
  return tally + (found == limit ? ", as many as were asked for" : " in all");
}

Answer merged_solutions(const Task& task, std::uint64_t limit,
                        const std::vector<const Json*>& results) {
  std::vector<Path> solutions;
  for (const Json* result : results) {
    for (const Json& rows : result->at("solutions")) {
      if (solutions.size() < limit) solutions.push_back(solution_of_rows(task.puzzle, rows));
    }
  }
  Answer answer{.status = solutions.empty() ? "none" : "solved"};
  answer["found"] = solutions.size();
  if (task.draws && !solutions.empty()) answer.scene = {task.puzzle, solutions.front()};
  answer.solutions = std::move(solutions);
  return answer;
}

void answer_solve(const Request& request, Batch& batch) {
  const auto limit = request.integer("limit", 1, std::numeric_limits<std::int64_t>::max());
  const std::uint64_t usual = request.has("all") ? Limits::unlimited : 1;
  const SolveOptions options{.limit = limit ? static_cast<std::uint64_t>(*limit) : usual,
                             .method = method_from(request),
                             .shard = request.shard()};
  const bool with_path = !request.has("merge") && request.has("path");
  const Sharding sharding(
      request, batch, fmt::format("solve {} {}", static_cast<int>(options.method), options.limit));
  batch.answer_each({}, [&](Task& task) {
    Answer answer = sharding.answer(
        task, [&] { return solve_answer(task, options, with_path, batch.frontend()); },
        [&](const auto& results) { return merged_solutions(task, options.limit, results); });
    answer.summary = tally_of(answer, options.limit, sharding.scope());
    if (options.limit == 1 && answer["found"] == 1 && !task.puzzle.labels.empty())
      answer.details.push_back(reading_sentence(task.puzzle, answer.solutions.value().front()));
    return answer;
  });
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "fill in a puzzle",
      .options = {{"all", "", "print every solution"},
                  {"limit", "N", "print up to N solutions"},
                  {"path", "", "list the moves too, with each arrow taken"},
                  method_option,
                  shard_option,
                  merge_option},
      .handler = answer_solve,
      .draws = Draws::puzzles,
  };
}

}  // namespace leaper::api
