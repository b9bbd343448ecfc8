#include "api/loops.hpp"

#include <set>

namespace leaper::api {
namespace {

std::set<CellPair> loop_of(const Path& path) {
  std::set<CellPair> steps{{path.back(), path.front()}};
  for (std::size_t i = 1; i < path.size(); ++i) steps.emplace(path[i - 1], path[i]);
  return steps;
}

}  // namespace

Verdict loop_verdict(Puzzle puzzle, const std::vector<Path>& known, const Limits& limits,
                     SolveMethod method) {
  const std::set<CellPair> loop = loop_of(known.front());
  if (loop_of(known.back()) != loop) return Verdict::multiple;
  // One loop is at most two solutions for each start. Where no rule speaks of numbers, any start
  // will do, so one is fixed.
  std::uint64_t starts = known.front().size();
  if (!puzzle.trail && puzzle.allowed.empty() && puzzle.rays.empty() && puzzle.spells.empty() &&
      !puzzle.from && !puzzle.to) {
    puzzle.clues = {{known.front().front(), 1}};
    starts = 1;
  }
  bool differs = false;
  const auto compare = [&](const Path& path) { differs = differs || loop_of(path) != loop; };
  const SolveResult all =
      solve(puzzle, {.limit = 2 * starts + 1, .method = method, .on_solution = compare}, limits);
  return differs ? Verdict::multiple : all.complete ? Verdict::unique : Verdict::unknown;
}

}  // namespace leaper::api
