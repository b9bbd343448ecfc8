#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "leaper/limits.hpp"
#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

/// A motion of the board that is to map a tour's lines onto themselves. `mirror` swaps left and
/// right, `flip` top and bottom; `diagonal` is the mirror through the top left corner.
enum class TourSymmetry { none, half_turn, quarter_turn, mirror, flip, diagonal, antidiagonal };

/// Both are for boards without clues, and throw Error on others.
struct TourOptions {
  /// Chooses a tour at random: the same one for the same seed.
  std::optional<std::uint64_t> seed;
  TourSymmetry symmetry = TourSymmetry::none;
};

/// A path through every open cell that honours `closed`, `from`, `to` and any clues and links.
/// On one thread, the same puzzle gives the same tour. Throws Error if the puzzle is invalid, or
/// too large to search; a knight's tour of an empty board is built instead, and can be of any size.
PathResult find_tour(const Puzzle& puzzle, const Limits& limits = {},
                     const TourOptions& options = {});

struct LongestResult {
  /// `found` means that no path is longer.
  Outcome outcome = Outcome::unknown;
  /// If unknown, the longest so far, which may be empty.
  Path path;
  /// It is proved that no path visits more cells.
  std::int64_t bound = 0;
  /// If there is none, why.
  std::string reason;
};

/// The path, or if `closed` the cycle, that visits the most cells, each once. It honours `from` and
/// `to`. Throws Error if there are clues, or a trail that can block a move.
LongestResult find_longest(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace leaper
