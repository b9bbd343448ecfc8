#pragma once

#include <optional>
#include <string>
#include <vector>

#include "design/givens.hpp"
#include "design/specification.hpp"
#include "design/wall_pattern.hpp"
#include "logic/reasoning.hpp"
#include "support/random.hpp"

namespace leaper::designing {

/// A board with a tour on it, before any clue is chosen.
struct TouredBoard {
  /// Specification::touring_rules(), with the random thieves and arrows.
  Puzzle rules;
  Problem problem;
  Order tour;
  /// The walls that were added as clues, in symmetric sets.
  std::vector<Walls> wall_sets;
};

/// Finds a tour for the rules. If there is none, or the meter runs out, `reason` may say why.
std::optional<TouredBoard> find_toured_board(Puzzle rules, Meter& meter, std::string& reason);

/// A puzzle in the making.
struct Candidate {
  /// Has only the givens that the request keeps.
  Candidate(const Specification& spec, const TouredBoard& toured, Order tour);

  logic::SolvedPuzzle solved() const { return {problem, solution}; }
  Path path() const { return problem.graph->cells(solution); }

  /// The board and the rules. Its givens are stale: `problem` says which are left.
  Puzzle rules;
  Problem problem;
  Order solution;
  /// The groups of givens that may yet be taken away.
  std::vector<GivenSet> removable;
  /// Set once the puzzle is finished.
  Grade grade = Grade::easy;
  double score = 0;
};

/// The sets of cells that can take clues together.
std::vector<GivenSet> clue_groups(const Specification& spec, const Candidate& candidate);

/// Gives every clue that the request allows, and any other givens, and lists those that may go in
/// the order to try them. False if the ends cannot be shown as they must.
bool give_everything(const Specification& spec, Candidate& candidate, Random& random);

/// Restores a group that was removed. `full` is the problem before any removal.
void give_back(Candidate& candidate, const Problem& full, const GivenSet& group);
/// Whether a removable group is still given.
bool has_group(const Candidate& candidate, const GivenSet& group);

}  // namespace leaper::designing
