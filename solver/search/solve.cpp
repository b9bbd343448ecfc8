#include "leaper/solve.hpp"

#include <array>
#include <stdexcept>

#include "leaper/error.hpp"
#include "leaper/verify.hpp"

#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "search/search.hpp"
#include "support/shard.hpp"

namespace leaper {
namespace {

// Few enough that clause learning can forbid each in turn.
constexpr std::uint64_t few_solutions = 100;

Path verified(const Puzzle& puzzle, const Problem& problem, const Order& order) {
  Path path = problem.graph->cells(order);
  if (const auto fault = solution_fault(puzzle, path)) {
    throw std::logic_error("internal error: the search gave a false solution: " + *fault);
  }
  return path;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array names{"unique", "multiple", "none", "unknown"};
  return names.at(static_cast<std::size_t>(verdict));
}

CheckResult check(const Puzzle& puzzle, const Limits& limits, SolveMethod method) {
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  CheckResult result;
  Meter meter(limits);
  const auto keep = [&](const Order& order) {
    result.solutions.push_back(verified(puzzle, problem, order));
    return result.solutions.size() < 2;
  };
  const Ending ending = find_solutions(problem, meter, keep, method);
  if (ending == Ending::satisfied) result.verdict = Verdict::multiple;
  if (ending == Ending::exhausted) {
    result.verdict = result.solutions.empty() ? Verdict::none : Verdict::unique;
  }
  if (result.verdict == Verdict::none) result.reason = reason_for_none(problem, meter);
  result.work = meter.spent();
  return result;
}

SolveResult solve(const Puzzle& puzzle, const SolveOptions& options, const Limits& limits) {
  const Shard shard = options.shard;
  validate(shard);
  const bool sharded = shard.count > 1;
  if (sharded && options.method == SolveMethod::sat)
    throw Error("the sat method cannot be sharded");
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  if (options.limit == 0) return {.complete = true};

  SolveResult result;
  Meter meter(limits);
  const auto give = [&](const Order& order) {
    Path path = verified(puzzle, problem, order);
    if (options.on_solution) {
      options.on_solution(path);
    } else {
      result.solutions.push_back(std::move(path));
    }
    return ++result.found < options.limit;
  };
  const bool many =
      sharded || (options.method == SolveMethod::automatic && options.limit > few_solutions);
  const Ending ending = many ? enumerate_solutions(problem, meter, give, shard)
                             : find_solutions(problem, meter, give, options.method);
  result.complete = ending != Ending::cut_short;
  if (result.complete && result.found == 0) result.reason = reason_for_none(problem, meter);
  return result;
}

}  // namespace leaper
