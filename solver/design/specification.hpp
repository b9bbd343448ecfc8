#pragma once

#include <string>

#include "leaper/design.hpp"

#include "logic/technique.hpp"

namespace leaper::designing {

/// Design options that have been checked, with what their kind implies filled in.
struct Specification : DesignOptions {
  /// Throws Error, with the reason, if the options are plainly impossible.
  explicit Specification(const DesignOptions& options);

  bool has_random_board() const { return random_thieves > 0 || random_arrows > 0 || wall_clues; }
  /// Whether a puzzle of this grade will do.
  bool accepts(Grade found) const { return grade ? found == *grade : found <= ceiling(); }
  /// The hardest grade that will do.
  Grade ceiling() const { return repertoire.ceiling; }
  /// The rules that a tour must obey: `base`, with a queen where signposts are yet to be put up,
  /// and without waypoints where none are kept.
  Puzzle touring_rules() const;

  /// What becomes of the clue at each end of the path.
  enum class EndClue { shown, hidden, optional };
  EndClue first_clue = EndClue::shown;
  EndClue last_clue = EndClue::shown;
  int count_ends(EndClue clue) const { return int{first_clue == clue} + int{last_clue == clue}; }

  /// Each cell is to point the way that the tour goes.
  bool adds_signposts = false;
  bool adds_links = false;
  /// The techniques that must solve the puzzle, unless its ceiling is extreme.
  logic::Repertoire repertoire;
};

}  // namespace leaper::designing
