#include "graph/refutation.hpp"

#include <array>

#include "leaper/formats.hpp"
#include "leaper/solve.hpp"

#include "rules/default_piece.hpp"
#include "support/catch.hpp"
#include "support/random_tours.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

Puzzle board_with(Size size, const char* piece, Clues clues,
                  const std::vector<Cell>& thieves = {}) {
  Puzzle puzzle = test::empty_board(size, piece, false);
  puzzle.clues = std::move(clues);
  for (const Cell thief : thieves) puzzle.board.set_thief(thief);
  return puzzle;
}

/// Thieves across one row, but for a door.
std::vector<Cell> wall_across(int row, int cols, int door) {
  std::vector<Cell> thieves;
  for (int col = 0; col < cols; ++col) {
    if (col != door) thieves.push_back({row, col});
  }
  return thieves;
}

Clues fence_across(int row, int cols, int first) {
  Clues clues;
  for (int col = 0; col < cols; ++col) clues[{row, col}] = first + col;
  return clues;
}

/// The search alone would need far more work than this allows.
std::string why_none(const Puzzle& puzzle) {
  const Limits limits{.work = 500'000};
  const CheckResult checked = check(puzzle, limits);
  CHECK(checked.verdict == Verdict::none);
  const SolveResult listed = solve(puzzle, {.limit = Limits::unlimited}, limits);
  CHECK(listed.complete);
  CHECK(listed.reason == checked.reason);
  return checked.reason;
}

Refutation refuted(const Puzzle& puzzle) {
  const Problem problem = compile(puzzle, numbered_piece(puzzle));
  const Limits limits;
  Meter meter(limits);
  const Refutation why = refute_by_shape(problem);
  return why ? why : refute_by_matching(problem, meter);
}

TEST_CASE("a clue fixes which colour is odd") {
  CHECK(why_none(board_with({9, 9}, "knight", {{{6, 5}, 55}})) ==
        "every move changes colour, and the colours have 41 and 40 cells, so 55 in r7c6 must be on "
        "the commoner colour, and is not");
  CHECK(why_none(board_with({10, 10}, "wazir", {{{0, 0}, 5}, {{4, 4}, 40}, {{8, 8}, 71}})) ==
        "every move changes colour, so 40 in r5c5 and 5 in r1c1 must be on different colours, and "
        "are not");
  Puzzle marked = board_with({9, 9}, "knight", {});
  marked.allowed = {{{4, 4}, NumberSet::even()}};
  CHECK_THAT(refuted(marked).value_or(""),
             ContainsSubstring("the even number in r5c5 must be on the rarer"));
}

TEST_CASE("clues that are too far apart are named") {
  CHECK(why_none(board_with({9, 9}, "king", {{{0, 0}, 10}, {{5, 5}, 13}})) ==
        "the shortest way through blank cells from 10 in r1c1 to 13 in r6c6 takes 5 moves, not 3");
  CHECK(why_none(board_with({9, 9}, "king", {{{0, 0}, 10}, {{5, 5}, 11}})) ==
        "no move leads from 10 in r1c1 to 11 in r6c6");
}

TEST_CASE("a fence of clues leaves regions that the gaps must fill") {
  CHECK(why_none(board_with({10, 10}, "king", fence_across(4, 10, 69))) ==
        "68 cells must come before 69 in r5c1, but there is room for only 50");
  Puzzle puzzle = board_with({10, 10}, "king", fence_across(4, 10, 45));
  puzzle.clues[{7, 5}] = 80;
  CHECK_THAT(why_none(puzzle), ContainsSubstring("49 cells are fenced off around r6c1"));
  CHECK_FALSE(refuted(board_with({10, 10}, "king", fence_across(4, 10, 41))));
  // Each side has the right number of cells, but not of each colour.
  CHECK_THAT(why_none(board_with({12, 12}, "wazir", fence_across(5, 12, 59),
                                 {{1, 1}, {2, 2}, {8, 1}, {9, 2}})),
             ContainsSubstring("would miss a cell of one colour"));
}

TEST_CASE("a single door has one of two numbers") {
  const std::vector<Cell> wall = wall_across(4, 10, 7);
  const std::string why =
      why_none(board_with({10, 10}, "king", {{{0, 0}, 20}, {{0, 9}, 70}}, wall));
  CHECK_THAT(why, ContainsSubstring("r5c8 is the only way"));
  CHECK_THAT(why, ContainsSubstring("number 41, and 70 in r1c10 is in the wrong part"));
  CHECK_THAT(why, ContainsSubstring("number 51, and 20 in r1c1 is in the wrong part"));
  CHECK_FALSE(refuted(board_with({10, 10}, "king", {{{0, 0}, 20}, {{9, 9}, 70}}, wall)));

  Puzzle zip =
      board_with({10, 10}, "king", {{{0, 0}, 1}, {{7, 7}, 2}, {{2, 2}, 3}, {{9, 9}, 4}}, wall);
  zip.waypoints = true;
  CHECK_THAT(why_none(zip), ContainsSubstring("r3c3 comes before r8c8"));
}

TEST_CASE("three rooms with one door each need three ends") {
  Puzzle puzzle = board_with({11, 14}, "king", {}, wall_across(6, 14, 0));
  for (const int door : {6, 11}) puzzle.board.set_thief({6, door}, false);
  for (int row = 0; row < 6; ++row) {
    for (const int col : {4, 9}) puzzle.board.set_thief({row, col});
  }
  CHECK_THAT(why_none(puzzle), ContainsSubstring("r1c1, r1c6 and r1c11 each have only one way in"));
}

TEST_CASE("on four rows, each clue of a knight must fit one of two patterns") {
  CHECK_THAT(why_none(board_with({15, 4}, "knight", {{{7, 1}, 1}})),
             ContainsSubstring("on four columns"));
  CHECK_THAT(why_none(board_with({4, 15}, "knight", {{{1, 7}, 11}})),
             ContainsSubstring("11 in r2c8 does not fit"));
  CHECK_FALSE(refuted(board_with({4, 15}, "knight", {{{1, 7}, 12}})));
}

TEST_CASE("matching refutes what the cheaper arguments cannot") {
  // The links leave r1c1 one neighbour with a side to spare.
  Puzzle linked = board_with({7, 7}, "king", {});
  linked.closed = true;
  linked.links = {{{0, 1}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {1, 2}}, {{1, 2}, {0, 2}}};
  CHECK_FALSE(refute_by_shape(compile(linked, *linked.piece)));
  CHECK(refuted(linked));

  Puzzle crowded = board_with({8, 8}, "king", {});
  for (int cell = 0; cell < 33; ++cell)
    crowded.allowed.emplace(Cell{cell / 8, cell % 8}, NumberSet::odd());
  CHECK_THAT(refuted(crowded).value_or(""),
             ContainsSubstring("33 blank cells, r5c1 among them, allow only 32"));
}

TEST_CASE("one-way leaps that cannot come back are seen") {
  Puzzle puzzle = board_with({12, 12}, "[0,1][0,-1][1,0]", {});
  puzzle.closed = true;
  CHECK(why_none(puzzle) == "no moves lead from r2c1 to r1c1");
}

/// Narrow or walled, so that the arguments have something to find, with clues at random.
Puzzle cramped_puzzle(Random& random) {
  constexpr std::array pieces{"king", "wazir", "wazir", "knight", "horse", "[0,1][1,0][-1,-1]"};
  const Size size{4, random.between(3, 5)};
  Puzzle puzzle = test::empty_board(size, random.pick(pieces), random.one_in(5));
  for (int left = *puzzle.piece == Piece("king") ? 8 : random.below(4); left > 0; --left) {
    puzzle.board.set_thief(size.cell(random.below(size.cells())));
  }
  std::vector<Cell> cells = puzzle.board.open_cells();
  random.shuffle(cells);
  const int count = random.below(4);
  const int spacing = static_cast<int>(cells.size()) / std::max(count, 1);
  for (int clue = 0; clue < count; ++clue)
    puzzle.clues[cells[clue]] = clue * spacing + random.between(1, spacing);
  puzzle.waypoints = count > 1 && random.one_in(4);
  if (random.one_in(4))
    puzzle.allowed.emplace(cells.back(), NumberSet(random.one_in(2) ? "odd" : "2,4"));
  return puzzle;
}

TEST_CASE("no argument refutes a puzzle that has a solution") {
  Random random(1);
  int refutations = 0;
  int solvable = 0;
  for (int round = 0; round < 12'000; ++round) {
    const Puzzle puzzle = round % 3 == 0 ? test::random_puzzle(random, 12, test::RuleMix::all())
                                         : cramped_puzzle(random);
    const Refutation why = refuted(puzzle);
    const auto solutions = test::reference_solutions(puzzle, 1, 200'000);
    if (!solutions) continue;
    if (why && !solutions->empty()) FAIL(*why << "\n" << write_puzzle(puzzle, Format::json));
    refutations += int{why.has_value()};
    solvable += int{!solutions->empty()};
  }
  CHECK(refutations > 3000);
  CHECK(solvable > 3000);
}

}  // namespace
}  // namespace leaper
