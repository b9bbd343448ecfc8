#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/grade.hpp"
#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

/// `mirror` is left to right. `full` is every turn and mirror of the board.
enum class Symmetry { none, half_turn, quarter_turn, mirror, full };

std::string_view to_string(Symmetry symmetry);
/// Takes any letter case, and throws Error for a word it does not know.
Symmetry parse_symmetry(std::string_view word);

/// How far clues are taken away.
enum class Sparseness {
  /// As far as the grade allows.
  graded,
  /// Until none can go without a second solution. With a symmetry, clues go in whole sets.
  minimal,
  /// Searches for fewer and fewer until the limits end it.
  fewest,
};

/// Scores as grade() gives them, both ends included.
struct ScoreBand {
  double low = 0;
  double high = 0;

  /// 0 for a score in the band.
  double distance_to(double score) const { return std::max({low - score, score - high, 0.0}); }
};

struct DesignOptions {
  /// The board and its rules. Its thieves, arrows, walls and givens are all kept.
  Puzzle base;
  /// Applied to `base`. It also brings what the kind is known for: a Rikudo's links, a Signpost's
  /// directions and, if the board is blank, a Rikudo's hexagon and Ali Baba's thieves.
  std::optional<Kind> kind;
  /// Exact: the easier techniques will not suffice. If unset, any grade up to medium, or any at
  /// all with `clue_cells` or a sparseness other than `graded`.
  std::optional<Grade> grade;
  Sparseness sparseness = Sparseness::graded;
  /// Of the clues' cells, the odd and even cells, and the random thieves and arrows.
  Symmetry symmetry = Symmetry::none;
  /// If not empty, the clues stand on exactly these cells.
  std::set<Cell> clue_cells;
  /// Neither 1 nor N is given. A closed tour gives only one of them in any case.
  bool hide_ends = false;
  int random_thieves = 0;
  int random_arrows = 0;

  std::uint64_t seed = 0;
  /// How many puzzles, in all shards together. No two are the same, even turned or reversed.
  std::uint64_t count = 1;
  Shard shard;

  /// In place of `grade`: the batch is shared evenly among these, the easiest first. A grade that
  /// is listed twice gets two shares.
  std::vector<Grade> grades;
  /// If not empty, the puzzle can be solved by these alone. docs/techniques.md has their names.
  std::set<std::string> techniques;
  /// The walkthrough that grade() gives has a step by each of these. They count as allowed.
  std::set<std::string> needed_techniques;
  /// How many numbers or waypoints are given. Links and the other givens do not count.
  int min_clues = 0;
  int max_clues = max_numbered_cells;
  /// The solution takes every arrow, drawn or random. Otherwise it need take only one of them.
  bool every_arrow = false;
  /// Some cells are marked odd or even, and do the work of clues.
  bool parity_clues = false;
  /// Some numbers are given only by a ray from the edge of the board, as in Ascent.
  bool edge_clues = false;
  /// If false, `base` keeps its own piece and wrap, and `kind` brings only what it is known for.
  bool kind_sets_rules = true;
  /// Walls in a pattern, which has the symmetry, do the work of most clues.
  bool wall_clues = false;
  /// The puzzle's score lies in this band, which also sets its grade.
  std::optional<ScoreBand> score;
  /// If not empty, a label for each open cell, which are laid so that they can be traced in one
  /// way. The start is numbered, unless `hide_ends`, and more cells only if the letters need that.
  /// It goes with no option that chooses the grade, the clues or obstacles.
  std::vector<std::string> text;
};

/// Gives each puzzle to `on_puzzle` as it is finished, proved unique and with its `id`, `solution`,
/// `grade`, `score` and `seed`. The same options give the same puzzles in the same order on any
/// machine and any number of threads, Sparseness::fewest aside. Returns false if a limit was
/// reached first. A deadline or a work limit is granted afresh for each puzzle. Throws Error, with
/// the reason, for a request that is impossible.
bool design(const DesignOptions& options, const std::function<void(const Puzzle&)>& on_puzzle,
            const Limits& limits = {});

/// The first such puzzle, or nothing if a limit was reached first.
std::optional<Puzzle> design_one(const DesignOptions& options, const Limits& limits = {});

}  // namespace leaper
