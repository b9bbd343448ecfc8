#include <algorithm>
#include <array>

#include "leaper/formats.hpp"
#include "leaper/solve.hpp"

#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

TEST_CASE("the formula has just the solutions that depth-first search finds, under every rule") {
  constexpr std::size_t cap = 30;
  std::array<int, 3> by_solutions{};
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Puzzle puzzle = test::random_puzzle(random, 10, test::RuleMix::all());
    INFO("seed " << seed);
    const std::vector<Path> expected = test::reference_solutions(puzzle, cap);
    SolveResult result = solve(puzzle, {.limit = cap, .method = SolveMethod::sat});
    std::sort(result.solutions.begin(), result.solutions.end());
    REQUIRE(result.solutions.size() == expected.size());
    if (expected.size() < cap) REQUIRE(result.solutions == expected);
    ++by_solutions.at(std::min<std::size_t>(expected.size(), 2));
  }
  for (const int puzzles : by_solutions) CHECK(puzzles > 100);
}

}  // namespace
}  // namespace leaper
