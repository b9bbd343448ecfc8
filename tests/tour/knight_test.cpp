#include "leaper/tour.hpp"
#include "leaper/verify.hpp"

#include "rules/ends.hpp"
#include "solve/schedule.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "tour/knight_blocks.hpp"
#include "tour/knight_theory.hpp"

namespace leaper {
namespace {

const Limits no_limits;

bool theory_allows(const Puzzle& puzzle) {
  return !misplaced_end(puzzle) && !knight_obstacle(puzzle, Piece("knight"));
}

/// Whether the blocks alone, with no search of the whole board, give a tour that is right.
bool is_built(const Puzzle& puzzle) {
  Meter meter(no_limits);
  const std::optional<Path> tour = knight_tour_from_blocks(puzzle, meter);
  return tour && !tour_fault(puzzle, *tour);
}

/// The open and the closed tour from each cell.
std::vector<Puzzle> from_every_start(Size size) {
  std::vector<Puzzle> puzzles;
  for (const Cell start : Board(size).open_cells()) {
    puzzles.push_back({.board = Board(size), .closed = false, .from = start});
    puzzles.push_back({.board = Board(size), .closed = true, .from = start});
  }
  return puzzles;
}

void require_every_start_built(Size size) {
  for (const Puzzle& puzzle : from_every_start(size)) {
    CAPTURE(to_string(size), to_string(puzzle.from.value_or(Cell())), puzzle.closed);
    REQUIRE((!theory_allows(puzzle) || is_built(puzzle)));
  }
}

TEST_CASE("the theorems deny only what the search denies") {
  for (int rows = 1; rows <= 7; ++rows) {
    for (int cols = 2; cols <= 8; ++cols) {
      for (const Puzzle& puzzle : from_every_start({rows, cols})) {
        CAPTURE(rows, cols, puzzle.closed);
        Meter meter(no_limits);
        const bool exists = find_solutions(compile(puzzle, Piece("knight")), meter,
                                           [](const Order&) { return false; }) == Ending::satisfied;
        // Schwenk's theorem is exact; a few small boards lack open tours for no simple reason.
        if (puzzle.closed || exists) REQUIRE(exists == theory_allows(puzzle));
      }
    }
  }
}

TEST_CASE("thin boards are built from every start that the theorems allow") {
  for (int breadth = 3; breadth <= 6; ++breadth) {
    require_every_start_built({breadth, 24});
    require_every_start_built({27, breadth});
  }
}

// A root block is at most 20 long and its place repeats every 6 cells, so boards up to 32 long have
// every root block that any board has. It takes a minute: run it as `tour_tests [all-roots]`.
TEST_CASE("every root block has a tour", "[.all-roots]") {
  for (int rows = 3; rows <= 32; ++rows) {
    for (int cols = 21; cols <= 32; ++cols) {
      require_every_start_built({rows, cols});
      if (rows < 21) require_every_start_built({cols, rows});
    }
  }
}

TEST_CASE("boards of any shape are toured, between any ends") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Size size{random.between(7, 90), random.between(60, 90)};
    Puzzle puzzle{.board = Board(size), .closed = random.one_in(4)};
    if (!random.one_in(4)) puzzle.from = size.cell(random.below(size.cells()));
    if (random.one_in(2)) puzzle.to = size.cell(random.below(size.cells()));
    CAPTURE(round);
    REQUIRE(find_tour(puzzle).outcome == (theory_allows(puzzle) ? Outcome::found : Outcome::none));
  }
}

TEST_CASE("opposite corners are joined on a board too large to search") {
  const auto [from, to] = GENERATE(std::pair<Cell, Cell>{{0, 0}, {1500, 1500}},
                                   std::pair<Cell, Cell>{{1, 1499}, {1499, 1}});
  CHECK(is_built({.board = Board({1501, 1501}), .from = from, .to = to}));
}

TEST_CASE("the largest boards are denied at once") {
  for (const Size size : {Size{16383, 16383}, Size{4, 60'000'000}, Size{100'000'000, 2}}) {
    CHECK(find_tour({.board = Board(size), .closed = true}, {.work = 0}).outcome == Outcome::none);
  }
}

}  // namespace
}  // namespace leaper
