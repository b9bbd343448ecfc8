#include "leaper/solve.hpp"

#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/verify.hpp"

#include "api/command.hpp"
#include "api/shards.hpp"
#include "api/verdicts.hpp"
#include "formats/strings.hpp"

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

/// The path of a solution's rows, which is verified.
Path path_of_rows(const Puzzle& puzzle, const Json& rows) {
  Path path(puzzle.board.open_count());
  for (int row = 0; row < std::ssize(rows); ++row) {
    int col = 0;
    for (const std::string_view token : split_words(rows.at(row).get_ref<const std::string&>())) {
      const int number = to_number(token).value_or(0);
      if (number >= 1 && number <= std::ssize(path)) path[number - 1] = {row, col};
      ++col;
    }
  }
  if (const auto fault = solution_fault(puzzle, path)) {
    throw Error("--merge: a solution is wrong: " + *fault);
  }
  return path;
}

Answer merged_solutions(const Task& task, std::uint64_t limit,
                        const std::vector<const Json*>& results) {
  std::vector<Path> solutions;
  for (const Json* result : results) {
    for (const Json& rows : result->at("solutions")) {
      if (solutions.size() < limit) solutions.push_back(path_of_rows(task.puzzle, rows));
    }
  }
  Answer answer{.status = solutions.empty() ? "none" : "solved"};
  answer["found"] = solutions.size();
  answer.solutions = std::move(solutions);
  return answer;
}

void answer_solve(const Request& request, Batch& batch) {
  const SolveOptions options = solve_options(request);
  const bool with_path = request.has("path");
  const Sharding sharding(
      request, batch, fmt::format("solve {} {}", static_cast<int>(options.method), options.limit));
  batch.answer_each({}, [&](Task& task) {
    return sharding.answer(
        task, [&] { return solve_answer(task, options, with_path, batch.frontend()); },
        [&](const auto& results) { return merged_solutions(task, options.limit, results); });
  });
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
                  shard_option,
                  merge_option},
      .handler = answer_solve,
  };
}

}  // namespace leaper::api
