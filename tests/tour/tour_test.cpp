// find_tour() verifies what it finds, so these tests ask only whether there is a tour.

#include "leaper/tour.hpp"

#include <array>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/route.hpp"

#include "graph/cycle_graph.hpp"
#include "graph/matching.hpp"
#include "graph/refutation.hpp"
#include "support/catch.hpp"
#include "support/random_tours.hpp"
#include "tour/cycle_formula.hpp"
#include "tour/joining.hpp"
#include "tour/tour_problem.hpp"
#include "tour/warnsdorff.hpp"

namespace leaper {
namespace {

using test::empty_board;

std::string reason(std::string_view text) {
  return find_tour(read_puzzle(text, {.purpose = Purpose::tour})).reason;
}

/// Often without a tour, and for no simple reason.
Puzzle sparse_board(Random& random) {
  constexpr std::array pieces{"wazir", "knight", "horse", "kirin"};
  const Size size{random.between(3, 6), random.between(5, 7)};
  const char* piece = random.pick(pieces);
  Puzzle puzzle = empty_board(size, piece, random.one_in(2));
  if (random.one_in(2)) puzzle.from = size.cell(random.below(size.cells()));
  const int thieves = random.below(5);
  scatter_thieves(puzzle, thieves, random.next());
  return puzzle;
}

TEST_CASE("a tour is found exactly when plain search finds one, under any rules") {
  Random random(1);
  int impossible = 0;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = test::random_tour_puzzle(random, 8, test::RuleMix::all());
    INFO(write_puzzle(puzzle, Format::json));
    const bool exists = !test::reference_tours(puzzle).empty();
    const PathResult tour = find_tour(puzzle);
    REQUIRE(tour.outcome == (exists ? Outcome::found : Outcome::none));
    REQUIRE(tour.reason.empty() == exists);
    impossible += exists ? 0 : 1;
  }
  CHECK(impossible > 300);
}

// Backtracking settles small boards alone, so the later methods are checked against it directly.
TEST_CASE("clause learning, joining and the count of neighbours agree with backtracking") {
  Random random(2);
  const Limits limits;
  Meter meter(limits);
  int impossible = 0;
  int joined = 0;
  for (int round = 0; round < 15000; ++round) {
    const Puzzle puzzle = round % 4 == 0
                              ? test::random_tour_puzzle(random, 20, test::RuleMix::all())
                              : sparse_board(random);
    INFO(write_puzzle(puzzle, Format::json));
    if (misplaced_end(puzzle)) continue;
    const TourProblem tour(puzzle, puzzle.piece.value_or(Piece("king")));
    if (!CycleGraph::suits(tour.problem) || refute_by_shape(tour.problem)) continue;
    const CycleGraph model(tour.problem);
    EdgeChoices choices(model.graph());
    if (!choices.start(model.required())) continue;
    EdgeChoices copy = choices;
    const Outcome expected = backtrack_by_warnsdorff(copy, model.origin(), 100'000, meter);
    if (expected == Outcome::unknown) continue;
    impossible += expected == Outcome::none ? 1 : 0;

    TwoFactor factor(model.graph(), choices.uses());
    if (factor.fill(meter) && join_all_cycles(factor, 2000, random, meter)) {
      REQUIRE(Cycles(factor).count() == 1);
      REQUIRE(expected == Outcome::found);
      ++joined;
    }
    REQUIRE(CycleFormula(choices, meter).run(factor, 1'000'000'000) == expected);
    REQUIRE((find_shortage(choices, meter) == Shortage::unproved || expected == Outcome::none));
  }
  CHECK(impossible > 100);
  CHECK(joined > 700);
}

TEST_CASE("simple reasons are given") {
  CHECK_THAT(reason(R"({"piece":"alibaba","size":"10x10","wrap":"both"})"),
             ContainsSubstring("no moves connect r1c1 with r1c2"));
  CHECK_THAT(reason(R"({"piece":"wazir","size":"9x9","closed":true})"),
             ContainsSubstring("the colours have 41 and 40 cells"));
  CHECK_THAT(reason(R"({"piece":"wazir","size":"4x4","from":"r1c1","to":"r4c4"})"),
             ContainsSubstring("must differ in colour"));
  CHECK_THAT(reason(R"({"piece":"wazir","grid":[". . .","# . #"]})"),
             ContainsSubstring("r2c2 is a dead end"));
  CHECK_THAT(reason(R"({"piece":"king","closed":true,"grid":[". # .",". . .","# # ."]})"),
             ContainsSubstring("r2c2 is the only way between 2 parts"));
  CHECK_THAT(reason(R"({"size":"8x8","from":"r1c1","to":"r1c1"})"),
             ContainsSubstring("cannot end on its start"));
  CHECK_THAT(reason(R"({"size":"800x800","closed":true,"from":"r1c1","to":"r1c2"})"),
             ContainsSubstring("cannot close"));
}

TEST_CASE("the four-row argument is found where no theorem is known") {
  Puzzle puzzle = empty_board({4, 200}, "knight", true);
  puzzle.board.wrap = Wrap::horizontal;
  CHECK_THAT(find_tour(puzzle).reason, ContainsSubstring("on four rows"));
  const Limits limits;
  Meter meter(limits);
  CHECK_THAT(refute_by_matching(compile(puzzle, *puzzle.piece), meter).value_or(""),
             ContainsSubstring("separate parts"));
}

TEST_CASE("large boards of other pieces are toured") {
  const bool closed = GENERATE(false, true);
  for (const char* piece : {"king", "wazir", "zebra", "giraffe", "queen"}) {
    CAPTURE(piece, closed);
    CHECK(find_tour(empty_board({120, 150}, piece, closed)).outcome == Outcome::found);
  }
}

TEST_CASE("large boards with thieves are toured in little work") {
  const bool closed = GENERATE(false, true);
  for (const char* piece : {"king", "horse", "alibaba"}) {
    CAPTURE(piece, closed);
    Puzzle puzzle = empty_board({81, 81}, piece, closed);
    puzzle.board.wrap = Wrap::both;
    scatter_thieves(puzzle, 400, 1);
    CHECK(find_tour(puzzle, {.work = 3'000'000}).outcome == Outcome::found);
  }
}

TEST_CASE("a tour that runs out of work is unknown") {
  for (const char* piece : {"knight", "zebra", "queen"}) {
    CHECK(find_tour(empty_board({100, 100}, piece, true), {.work = 50}).outcome ==
          Outcome::unknown);
  }
}

TEST_CASE("what a tour cannot do is refused") {
  CHECK_THROWS_WITH(find_tour(empty_board({2000, 2000}, "king", false)),
                    ContainsSubstring("limit"));
  Puzzle blinking = empty_board({20, 20}, "knight", false);
  blinking.board.blinking[{0, 0}] = "01";
  CHECK_THROWS_AS(find_tour(blinking), Error);
}

}  // namespace
}  // namespace leaper
