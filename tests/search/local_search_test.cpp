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

/// Up to `most` solutions other than `known`.
std::vector<Order> routed(const Problem& problem, std::size_t most, std::uint64_t work,
                          const Order& known = {}) {
  const Limits limits;
  Meter meter(limits);
  std::vector<Order> found;
  NegotiatedRouter router(problem, meter, [&](const Order& order) {
    found.push_back(order);
    return found.size() < most;
  });
  if (!known.empty()) router.adopt(known);
  router.run(work);
  return found;
}

TEST_CASE("the router gives only solutions, under every rule that it takes on") {
  Random random(1);
  int solvable = 0;
  int solved = 0;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = test::random_puzzle(random, 14, {.fairy_pieces = true});
    const Problem problem = compile(puzzle, numbered_piece(puzzle));
    if (!NegotiatedRouter::suits(problem)) continue;
    const auto expected = test::reference_solutions(puzzle, 1, 100'000);
    if (!expected) continue;
    INFO(write_puzzle(puzzle, Format::json));
    solvable += int{!expected->empty()};
    const std::vector<Order> found = routed(problem, 2, 12'000);
    for (const Order& order : found) {
      REQUIRE(solution_fault(puzzle, problem.graph->cells(order)).value_or("").empty());
    }
    solved += int{!found.empty()};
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
  Order first;
  for (const Cell cell : puzzle.solution) first.push_back(problem.graph->node(cell));
  const std::vector<Order> second = routed(problem, 1, 200'000, first);
  REQUIRE(second.size() == 1);
  CHECK(second[0] != first);
  CHECK_FALSE(solution_fault(puzzle, problem.graph->cells(second[0])));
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
