#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "leaper/puzzle.hpp"

#include "rules/moves.hpp"

namespace leaper {

/// How each move of a route or a tour is made, given its time and the trail behind it.
class PathMoves {
 public:
  /// Both must outlive this, and the path's cells must be on the board.
  PathMoves(const Puzzle& puzzle, const Path& path);

  /// The plainest way from path[time - 1] to the next cell, which after the last is the first.
  /// Nothing if there is none, as when the piece waits.
  std::optional<Move> at(std::int64_t time) const;

 private:
  Moves moves_;
  Size size_;
  const Path& path_;
  /// For each cell, its place in the path. Empty unless a trail matters.
  std::vector<int> places_;
};

}  // namespace leaper
