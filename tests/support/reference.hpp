#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "leaper/puzzle.hpp"

#include "support/random.hpp"
#include "support/random_puzzle.hpp"

namespace leaper::test {

/// Up to `limit` solutions, sorted, by plain depth-first search. It is for small boards only.
std::vector<Path> reference_solutions(const Puzzle& puzzle, std::size_t limit);

/// The same, or nothing if it takes more than so many steps.
std::optional<std::vector<Path>> reference_solutions(const Puzzle& puzzle, std::size_t limit,
                                                     std::uint64_t steps);

/// Some solution, or an empty path if none is found in so many steps.
Path random_solution(const Puzzle& puzzle, std::uint64_t steps, Random& random);

}  // namespace leaper::test
