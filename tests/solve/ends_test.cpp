// A puzzle's `from` and `to` bind every question that is asked of it.

#include <algorithm>

#include "leaper/count.hpp"
#include "leaper/design.hpp"
#include "leaper/explain.hpp"
#include "leaper/formats.hpp"
#include "leaper/grade.hpp"
#include "leaper/solve.hpp"
#include "leaper/tour.hpp"
#include "leaper/verify.hpp"

#include "support/catch.hpp"
#include "support/random_puzzle.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

Puzzle corner_to_corner(const char* piece, Size size) {
  return {.board = Board(size),
          .piece = Piece(piece),
          .from = Cell{0, 0},
          .to = Cell{size.rows - 1, size.cols - 1}};
}

TEST_CASE("of the 16 knight's tours on 3x4, one joins opposite corners") {
  const Puzzle puzzle = corner_to_corner("knight", {3, 4});
  CHECK(solve(puzzle, {.limit = Limits::unlimited}).found == 1);
  CHECK(count_solutions(puzzle).count == "1");
  CHECK(explain(puzzle).redundant.empty());
  CHECK(repair(puzzle).puzzle.value().clues.empty());
  Path path = grade(puzzle).solution;
  CHECK_FALSE(solution_fault(puzzle, path));
  CHECK_FALSE(hint(puzzle).steps.empty());
  std::ranges::reverse(path);
  CHECK(solution_fault(puzzle, path) == "it starts on the wrong cell");
}

TEST_CASE("every method gives just the solutions that have the ends") {
  Random random(20);
  int solvable = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle puzzle = test::random_puzzle(random, 9, test::RuleMix::all());
    auto expected = test::reference_solutions(puzzle, 2000, 100'000);
    if (!expected || expected->empty() || expected->size() == 2000) continue;
    const Size size = puzzle.board.size();
    const auto end = [&](Cell likely) {
      return random.one_in(4) ? size.cell(random.below(size.cells())) : likely;
    };
    if (!random.one_in(4)) puzzle.from = end(expected->front().front());
    if (!puzzle.from || random.one_in(2)) puzzle.to = end(expected->front().back());
    std::erase_if(*expected, [&](const Path& path) {
      return path.front() != puzzle.from.value_or(path.front()) ||
             path.back() != puzzle.to.value_or(path.back());
    });
    std::ranges::sort(*expected);
    INFO(write_puzzle(puzzle, Format::json));
    for (const auto method : {SolveMethod::automatic, SolveMethod::backtrack, SolveMethod::sat}) {
      std::vector<Path> found = solve(puzzle, {Limits::unlimited, method}).solutions;
      std::ranges::sort(found);
      REQUIRE(found == *expected);
    }
    REQUIRE(count_solutions(puzzle).count == std::to_string(expected->size()));
    const Repair repaired = repair(puzzle);
    REQUIRE((repaired.puzzle || expected->empty()));
    if (repaired.puzzle) REQUIRE(check(*repaired.puzzle).verdict == Verdict::unique);
    REQUIRE((explain(puzzle).verdict == Verdict::none) == expected->empty());
    solvable += int{!expected->empty()};
  }
  CHECK(solvable > 100);
}

TEST_CASE("a clue that goes against an end is the one to blame") {
  Puzzle puzzle = corner_to_corner("knight", {3, 4});
  puzzle.clues[{0, 3}] = 1;
  CHECK(check(puzzle).reason == "the start goes against the clues");
  CHECK(find_tour(puzzle).reason == "the start goes against the clues");
  const Explanation explanation = explain(puzzle);
  REQUIRE(explanation.suspects.size() == 1);
  CHECK(explanation.suspects[0].cell == Cell{0, 3});
  CHECK(repair(puzzle).puzzle.value().solution.front() == Cell{0, 0});
}

TEST_CASE("a puzzle is designed between the ends of its board") {
  DesignOptions options{.base = corner_to_corner("wazir", {5, 5})};
  options.base.waypoints = GENERATE(false, true);
  const Puzzle puzzle = design_one(options).value();
  CHECK(puzzle.solution.front() == Cell{0, 0});
  CHECK(puzzle.solution.back() == Cell{4, 4});
  CHECK(check(puzzle).verdict == Verdict::unique);
}

}  // namespace
}  // namespace leaper
