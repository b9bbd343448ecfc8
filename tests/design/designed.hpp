#pragma once

#include <vector>

#include "leaper/design.hpp"

#include "support/catch.hpp"

namespace leaper::test {

inline DesignOptions blank(int side, const char* piece = "king") {
  return {.base = {.board = Board({side, side}), .piece = Piece(piece)}, .seed = 1};
}

/// Each is checked by CaDiCaL, which shares nothing with the designer.
inline std::vector<Puzzle> designed(const DesignOptions& options, const Limits& limits = {}) {
  std::vector<Puzzle> puzzles;
  REQUIRE(design(
      options, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); }, limits));
  for (const Puzzle& puzzle : puzzles) {
    REQUIRE(check(puzzle, {}, SolveMethod::sat).solutions == std::vector<Path>{puzzle.solution});
  }
  return puzzles;
}

}  // namespace leaper::test
