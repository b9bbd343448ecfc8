#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string_view>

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

struct DesignOptions {
  /// The board and its rules. Its thieves, arrows, walls, links and clues are all kept.
  Puzzle base;
  /// Applied to `base`. It also brings what the kind is known for: a Rikudo's links, a Signpost's
  /// directions and, if the board is blank, a Rikudo's hexagon and Ali Baba's thieves.
  std::optional<Kind> kind;
  /// Exact: the easier techniques will not suffice. If unset, any grade up to medium, or any at
  /// all with `clue_cells` or a sparseness other than `graded`.
  std::optional<Grade> grade;
  Sparseness sparseness = Sparseness::graded;
  /// Of the clues' cells and of the random thieves.
  Symmetry symmetry = Symmetry::none;
  /// If not empty, the clues stand on exactly these cells.
  std::set<Cell> clue_cells;
  /// Neither 1 nor N is given.
  bool hide_ends = false;
  int random_thieves = 0;
  int random_arrows = 0;

  std::uint64_t seed = 0;
  /// How many puzzles, in all shards together. No two are the same, even turned or reversed.
  std::uint64_t count = 1;
  Shard shard;
};

/// Gives each puzzle to `on_puzzle` as it is finished, proved unique and with its `id`, `solution`,
/// `grade` and `seed`. The same options give the same puzzles in the same order on any machine and
/// any number of threads, Sparseness::fewest aside. Returns false if a limit was reached first.
/// A deadline or a work limit is granted afresh for each puzzle. Throws Error, with the reason,
/// for a request that is impossible.
bool design(const DesignOptions& options, const std::function<void(const Puzzle&)>& on_puzzle,
            const Limits& limits = {});

/// The first such puzzle, or nothing if a limit was reached first.
std::optional<Puzzle> design_one(const DesignOptions& options, const Limits& limits = {});

}  // namespace leaper
