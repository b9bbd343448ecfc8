#include "leaper/solve.hpp"

#include <array>

#include "leaper/error.hpp"
#include "leaper/tour.hpp"
#include "leaper/verify.hpp"

#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "solve/constructions.hpp"
#include "solve/schedule.hpp"
#include "solve/symmetric_tour.hpp"
#include "support/shard.hpp"

namespace leaper {
namespace {

// Few enough that threads help more than they cost.
constexpr std::uint64_t few_solutions = 100;

/// Takes a solution, and returns whether to look for another.
using OnPath = std::function<bool(Path)>;

/// Gives each solution of a valid puzzle once: first a constructed one, then the schedule's.
Conclusion find_paths(const Puzzle& puzzle, const Piece& piece, Query query, Meter& meter,
                      const OnPath& on_path) {
  try {
    PathResult built;
    if (query.method == SolveMethod::automatic && query.shard.count == 1) {
      built = construct_tour(puzzle, piece, query.seed, meter);
    }
    if (built.outcome == Outcome::none) return {Ending::exhausted, std::move(built.reason)};
    // Only a numbered puzzle is asked for a second solution, and a larger tour is dear to copy.
    const Path first = built.path.size() <= max_numbered_cells ? built.path : Path();
    if (!built.path.empty() && !on_path(std::move(built.path))) return {Ending::satisfied};

    const Problem problem = compile_any_size(puzzle, piece, &meter);
    if (query.seed) require_blank_board(puzzle, problem, "a tour by a seed");
    Order known;
    for (const Cell cell : first) known.push_back(problem.graph->node(cell));
    bool has_solution = !known.empty();
    if (has_solution) query.known = &known;
    Conclusion conclusion = run_schedule(problem, query, meter, [&](const Order& order) {
      has_solution = true;
      return on_path(problem.graph->cells(order));
    });
    if (conclusion.ending == Ending::exhausted && !has_solution && conclusion.reason.empty()) {
      conclusion.reason = reason_for_none(problem, meter);
    }
    return conclusion;
  } catch (const Stopped&) {
    return {};
  }
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array names{"unique", "multiple", "none", "unknown"};
  return names.at(static_cast<std::size_t>(verdict));
}

CheckResult check(const Puzzle& puzzle, const Limits& limits, SolveMethod method) {
  validate_numbered(puzzle);
  CheckResult result;
  Meter meter(limits);
  const auto keep = [&](Path path) {
    require_sound(solution_fault(puzzle, path));
    result.solutions.push_back(std::move(path));
    return result.solutions.size() < 2;
  };
  auto [ending, reason] = find_paths(puzzle, numbered_piece(puzzle), {method}, meter, keep);
  if (ending == Ending::satisfied) result.verdict = Verdict::multiple;
  if (ending == Ending::exhausted) {
    result.verdict = result.solutions.empty() ? Verdict::none : Verdict::unique;
  }
  result.reason = std::move(reason);
  result.work = meter.spent();
  return result;
}

SolveResult solve(const Puzzle& puzzle, const SolveOptions& options, const Limits& limits) {
  validate(options.shard);
  if (options.shard.count > 1 && options.method == SolveMethod::sat) {
    throw Error("the sat method cannot be sharded");
  }
  validate_numbered(puzzle);
  if (options.limit == 0) return {.complete = true};

  SolveResult result;
  Meter meter(limits);
  const auto give = [&](Path path) {
    require_sound(solution_fault(puzzle, path));
    if (options.on_solution) {
      options.on_solution(path);
    } else {
      result.solutions.push_back(std::move(path));
    }
    return ++result.found < options.limit;
  };
  const Query query{options.method, options.shard, options.limit > few_solutions};
  auto [ending, reason] = find_paths(puzzle, numbered_piece(puzzle), query, meter, give);
  result.complete = ending != Ending::cut_short;
  result.reason = std::move(reason);
  return result;
}

PathResult find_tour(const Puzzle& puzzle, const Limits& limits, const TourOptions& options) {
  validate(puzzle);
  PathResult result;
  Meter meter(limits);
  if (options.symmetry != TourSymmetry::none) {
    result = symmetric_tour(puzzle, options, meter);
    if (result.outcome == Outcome::found) require_sound(tour_fault(puzzle, result.path));
    return result;
  }
  const auto keep = [&](Path path) {
    require_sound(tour_fault(puzzle, path));
    result = {Outcome::found, std::move(path)};
    return false;
  };
  const auto [ending, reason] =
      find_paths(puzzle, travelling_piece(puzzle), {.seed = options.seed}, meter, keep);
  if (ending != Ending::exhausted) return result;
  return {Outcome::none, {}, reason.empty() ? "a complete search found none" : reason};
}

}  // namespace leaper
