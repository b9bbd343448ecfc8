#pragma once

#include <optional>
#include <string>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

enum class CountMethod {
  /// Whichever suits the puzzle.
  automatic,
  /// Dynamic programming over a frontier that sweeps the board. For narrow boards with no clues but
  /// the first and the last.
  frontier,
  /// Dynamic programming over the sets of cells visited. For boards of up to 256 cells.
  subsets,
  /// One solution after another, in constant memory.
  enumerate,
};

struct CountOptions {
  CountMethod method = CountMethod::automatic;
  /// The counts of all the shards of one puzzle and method add up to the whole.
  Shard shard;
};

struct CountResult {
  /// The number of solutions, in decimal. Unset if a limit was reached first.
  std::optional<std::string> count;
  /// For a closed board with no clues and no given ends: the same, ignoring start and direction.
  /// A shard of a board with one-way moves leaves it unset.
  std::optional<std::string> cycles;
  /// Whether the limit that was reached is Limits::memory, or the machine's own.
  bool out_of_memory = false;
  /// If the count is 0 for a simple reason, that reason.
  std::string reason;
};

/// Counts the solutions that honour `from` and `to`: on a board without clues, its tours. As in
/// solve(), the piece is the king unless one is named. Throws Error if the puzzle is invalid or
/// too large, or does not suit the method asked for.
CountResult count_solutions(const Puzzle& puzzle, const CountOptions& options = {},
                            const Limits& limits = {});

}  // namespace leaper
