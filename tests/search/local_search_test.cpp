#include "leaper/formats.hpp"
#include "leaper/solve.hpp"
#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "search/local/negotiated_router.hpp"
#include "support/catch.hpp"
#include "support/half_made.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

using search::NegotiatedRouter;
using test::half_made_puzzle;

std::optional<Order> next_solution(NegotiatedRouter& router, std::uint64_t work) {
  const Limits limits{.work = work};
  for (Meter meter(limits); !meter.exhausted();) {
    if (std::optional<Order> order = router.round(meter)) return order;
  }
  return std::nullopt;
}

TEST_CASE("the router gives only solutions, under every rule that it takes on") {
  Random random(1);
  int solvable = 0;
  int solved = 0;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 14, {.fairy_pieces = true});
    const Problem problem = compile(puzzle, numbered_piece(puzzle));
    const CycleReduction reduction(problem);
    if (!NegotiatedRouter::suits(problem) || reduction.contradictory()) continue;
    const auto expected = test::reference_solutions(puzzle, 1, 100'000);
    if (!expected) continue;
    INFO(write_puzzle(puzzle, Format::json));
    NegotiatedRouter router(problem, reduction);
    REQUIRE((router.possible() || expected->empty()));
    if (!router.possible()) continue;
    solvable += int{!expected->empty()};
    for (int found = 0; found < 2; ++found) {
      const std::optional<Order> order = next_solution(router, 8'000);
      if (!order) break;
      REQUIRE(solution_fault(puzzle, problem.graph->cells(*order)).value_or("").empty());
      solved += int{found == 0};
    }
  }
  CHECK(solvable > 700);
  CHECK(solved > solvable * 9 / 10);
}

TEST_CASE("the router stands aside for a trail and for allowed numbers") {
  Puzzle puzzle = half_made_puzzle(Kind::hidoku, 6, 20, 1);
  puzzle.trail = true;
  CHECK(NegotiatedRouter::suits(compile(puzzle, Piece("king"))));
  CHECK_FALSE(NegotiatedRouter::suits(compile(puzzle, Piece("queen"))));
  puzzle.allowed.emplace(puzzle.solution[2], NumberSet::odd());
  CHECK_FALSE(NegotiatedRouter::suits(compile(puzzle, Piece("king"))));
}

TEST_CASE("a second solution is a small part of the first, rerouted") {
  const Kind kind = GENERATE(Kind::hidoku, Kind::numbrix, Kind::rikudo, Kind::zip);
  const Puzzle puzzle = half_made_puzzle(kind, 30, 8, 1);
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  const CycleReduction reduction(problem);
  Order first;
  for (const Cell cell : puzzle.solution) first.push_back(problem.graph->node(cell));
  NegotiatedRouter router(problem, reduction);
  router.adopt(first);
  const std::optional<Order> second = next_solution(router, 200'000);
  REQUIRE(second);
  CHECK(*second != first);
  CHECK_FALSE(solution_fault(puzzle, problem.graph->cells(*second)));
}

TEST_CASE("large half-made boards are decided in little work") {
  const auto [kind, side, percent] = GENERATE(table<Kind, int, int>(
      {{Kind::hidoku, 50, 20}, {Kind::numbrix, 24, 6}, {Kind::rikudo, 21, 3}, {Kind::zip, 30, 5}}));
  for (const int seed : {101, 102}) {
    CAPTURE(to_string(kind), seed);
    CHECK(check(half_made_puzzle(kind, side, percent, seed), {.work = 30'000'000}).verdict ==
          Verdict::multiple);
  }
}

}  // namespace
}  // namespace leaper
