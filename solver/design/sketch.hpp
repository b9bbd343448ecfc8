#pragma once

#include <optional>
#include <string>
#include <vector>

#include "design/givens.hpp"
#include "design/request.hpp"
#include "logic/reasoning.hpp"
#include "support/random.hpp"

namespace leaper::designing {

/// A board with a tour on it, before any clue is chosen.
struct Stage {
  /// Request::touring_rules(), with the random thieves and arrows.
  Puzzle rules;
  Problem problem;
  Order tour;
};

/// Finds a tour for the rules. If there is none, or the meter runs out, `reason` may say why.
std::optional<Stage> make_stage(Puzzle rules, Meter& meter, std::string& reason);

/// A puzzle in the making.
struct Sketch {
  /// Has only the givens that the request keeps.
  Sketch(const Request& request, const Stage& stage, Order tour);

  logic::Network network() const { return {problem, solution}; }
  /// Whether the piece moves by way of touching cells, as a king does and a knight does not.
  bool takes_steps() const;

  /// The board and the rules. Its clues and links are stale: `problem` has them.
  Puzzle rules;
  Problem problem;
  Order solution;
  /// The groups of givens that may yet be taken away.
  std::vector<Group> loose;
  /// Set once the puzzle is finished.
  Grade grade = Grade::easy;
};

/// The sets of cells that can take clues together.
std::vector<Group> clue_groups(const Request& request, const Sketch& sketch);

/// Gives every clue that the request allows, and any links, and lists those that may go in a
/// random order. False if the ends cannot be shown as they must.
bool give_everything(const Request& request, Sketch& sketch, Random& random);

}  // namespace leaper::designing
