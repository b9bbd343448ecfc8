// Drafts that only one of the schedule's engines can answer are answered, in bounded work.

#include <algorithm>

#include "leaper/explain.hpp"
#include "leaper/formats.hpp"
#include "leaper/solve.hpp"
#include "leaper/tour.hpp"
#include "leaper/verify.hpp"

#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "search/local/cycle_annealer.hpp"
#include "search/local/trail_annealer.hpp"
#include "solve/neighbourhood_search.hpp"
#include "support/catch.hpp"
#include "support/half_made.hpp"
#include "support/random_puzzle.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

const Limits briefly{.work = 5'000'000};

Puzzle blank(const char* piece, int side, bool trail = false) {
  return {.board = Board({side, side}), .piece = Piece(piece), .trail = trail};
}

TEST_CASE("check settles a blank board as tour does") {
  Puzzle cornered = blank("wazir", 21);
  cornered.from = Cell{0, 0};
  cornered.to = Cell{20, 20};
  for (const Puzzle& puzzle : {blank("queen", 5, true), blank("rook", 9, true), blank("zebra", 14),
                               blank("queen", 20), blank("knight", 100), cornered}) {
    INFO(write_puzzle(puzzle, Format::json));
    CHECK(check(puzzle, briefly).verdict == Verdict::multiple);
  }
  CHECK(check(blank("zebra", 12), briefly).verdict == Verdict::none);
  CHECK(solve(blank("zebra", 14), {.limit = 300}, briefly).found == 300);
}

TEST_CASE("a large board of odd and even cells is filled") {
  Puzzle puzzle = test::half_made_puzzle(Kind::hidoku, 24, 1, 1);
  puzzle.clues.clear();
  for (int place = 0; place < 24 * 24; place += 5) {
    puzzle.allowed.emplace(puzzle.solution[place], NumberSet(place % 2 == 0 ? "odd" : "even"));
  }
  CHECK(check(puzzle, briefly).verdict == Verdict::multiple);
}

TEST_CASE("waypoints that alternate round the edge would need paths that cross") {
  Puzzle puzzle = blank("wazir", 12);
  puzzle.waypoints = true;
  puzzle.clues = {{{5, 5}, 1}, {{0, 5}, 2}, {{11, 6}, 3}, {{6, 0}, 4}, {{5, 11}, 5}, {{7, 6}, 6}};
  CHECK(check(puzzle, briefly).reason ==
        "the path between r1c6 and r12c7 would have to cross that between r6c12 and r7c1");
}

TEST_CASE("no path is said to cross itself") {
  Random random(3);
  for (int seed = 0; seed < 200; ++seed) {
    Puzzle puzzle = test::half_made_puzzle(seed % 2 == 0 ? Kind::zip : Kind::numbrix, 6, 50, seed);
    const Path& path = puzzle.solution;
    for (int wall = 0; wall < 12; ++wall) {
      const Cell cell{random.below(5), random.below(6)};
      const Cell below{cell.row + 1, cell.col};
      if (std::abs(std::ranges::find(path, cell) - std::ranges::find(path, below)) == 1) continue;
      puzzle.board.walls.emplace(cell, below);
    }
    REQUIRE_FALSE(refute_by_shape(compile(puzzle, numbered_piece(puzzle))));
  }
}

/// The share of solvable random puzzles that the engine solves. It must never be wrong.
template <typename Kind>
double share_solved(test::RuleMix mix) {
  Random random(1);
  int solvable = 0;
  int solved = 0;
  for (int round = 0; round < 1200; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 12, mix);
    const Problem problem = compile(puzzle, numbered_piece(puzzle));
    if (!Kind::suits(problem) || refute_by_shape(problem)) continue;
    const auto expected = test::reference_solutions(puzzle, 1, 100'000);
    if (!expected) continue;
    INFO(write_puzzle(puzzle, Format::json));
    Meter meter(briefly);
    const Engine::State state =
        Kind(problem, meter, [&](const Order& order) {
          REQUIRE_FALSE(solution_fault(puzzle, problem.graph->cells(order)));
          return false;
        }).run(10'000);
    REQUIRE((state != Engine::State::exhausted || expected->empty()));
    solvable += int{!expected->empty()};
    solved += int{state == Engine::State::satisfied};
  }
  REQUIRE(solvable > 30);
  return static_cast<double>(solved) / solvable;
}

TEST_CASE("the annealers and the neighbourhood search give only solutions, and mostly one") {
  CHECK(share_solved<search::CycleAnnealer>({.fairy_pieces = true}) > 0.9);
  CHECK(share_solved<search::TrailAnnealer>({.fairy_pieces = true, .trail = true}) > 0.9);
  CHECK(share_solved<NeighbourhoodSearch>(test::RuleMix::all()) > 0.7);
}

TEST_CASE("a sparse draft is repaired and explained in bounded work") {
  const Limits limits{.work = 20'000'000};
  for (const Puzzle& draft :
       {blank("king", 16), blank("queen", 7, true), test::half_made_puzzle(Kind::zip, 12, 5, 1)}) {
    INFO(write_puzzle(draft, Format::json));
    const Repair repaired = repair(draft, limits);
    CHECK(repaired.complete);
    CHECK(check(repaired.puzzle.value()).verdict == Verdict::unique);
    CHECK(2 * std::ssize(repaired.puzzle.value().clues) < draft.board.open_count());
  }
  CHECK_FALSE(explain(blank("king", 16), limits).suggested.empty());
}

}  // namespace
}  // namespace leaper
