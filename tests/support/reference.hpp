#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "leaper/puzzle.hpp"

#include "support/random.hpp"

namespace leaper::test {

/// Up to `limit` solutions, sorted, by plain depth-first search. It is for small boards only.
std::vector<Path> reference_solutions(const Puzzle& puzzle, std::size_t limit);

/// The same, or nothing if it takes more than so many steps.
std::optional<std::vector<Path>> reference_solutions(const Puzzle& puzzle, std::size_t limit,
                                                     std::uint64_t steps);

/// A valid puzzle of at most `most_cells` cells, with a random mix of every rule of numbered
/// puzzles. Most have a solution; some have been spoiled.
Puzzle random_puzzle(Random& random, int most_cells);

}  // namespace leaper::test
