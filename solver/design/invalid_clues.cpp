#include "design/invalid_clues.hpp"

#include <map>
#include <utility>

#include "design/clue_spacing.hpp"
#include "rules/clue_faults.hpp"
#include "rules/default_piece.hpp"

namespace leaper::designing {
namespace {

constexpr std::size_t most_removals = 64;

/// Extends each removal by `clues`: by all of them, or in turn by all but one.
void extend_removals(std::vector<GivenSet>& removals, const GivenSet& clues, bool one_may_stay) {
  for (const GivenSet& start : std::exchange(removals, {})) {
    for (std::size_t kept = 0; kept < (one_may_stay ? clues.size() : 1); ++kept) {
      if (removals.size() == most_removals) return;
      GivenSet& removal = removals.emplace_back(start);
      removal.insert(removal.end(), clues.begin(), clues.end());
      if (one_may_stay) std::erase(removal, clues[kept]);
    }
  }
}

}  // namespace

Problem compile_as_typed(const Puzzle& puzzle, InvalidClues& invalid) {
  const std::optional<Error> fault = mistyped_clue(puzzle);
  if (!fault) return compile(puzzle, numbered_piece(puzzle));
  invalid = {.reason = fault->what(), .removals = {{}}};

  std::map<int, std::vector<Cell>> cells_of;
  for (const auto& [cell, number] : puzzle.clues) cells_of[number].push_back(cell);
  // Their ranks are valid clues, and are all that waypoints need.
  Puzzle ranked = puzzle;
  int rank = 0;
  for (const auto& entry : cells_of) {
    for (const Cell cell : entry.second) ranked.clues[cell] = ++rank;
  }
  Problem problem = compile(ranked, numbered_piece(puzzle));

  for (const auto& [number, cells] : cells_of) {
    GivenSet clues;
    for (const Cell cell : cells) {
      clues.push_back({problem.graph->node(cell)});
      if (!puzzle.waypoints) problem.clues[clues.back().node] = number - 1;
    }
    const bool fits = puzzle.waypoints || number <= problem.size();
    if (fits && clues.size() == 1) continue;
    extend_removals(invalid.removals, clues, fits);
    if (number == puzzle.clues.at(fault->cell().value())) invalid.first = clues;
  }
  std::multimap<std::size_t, GivenSet> by_distant_pairs;
  for (GivenSet& removal : std::exchange(invalid.removals, {})) {
    const Problem rest = without(problem, removal);
    by_distant_pairs.emplace(ClueSpacing(rest).distant_pairs().size(), std::move(removal));
  }
  for (auto& entry : by_distant_pairs) invalid.removals.push_back(std::move(entry.second));
  return problem;
}

}  // namespace leaper::designing
