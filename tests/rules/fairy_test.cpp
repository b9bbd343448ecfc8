#include <algorithm>
#include <array>
#include <set>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "rules/moves.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

std::string names_of(const std::set<Cell>& cells) {
  std::string names;
  for (const Cell cell : cells) names += (names.empty() ? "" : " ") + to_string(cell);
  return names;
}

std::set<Cell> targets(const Board& board, std::string_view piece, Cell from) {
  std::set<Cell> cells;
  Moves(board, Piece(piece)).for_each(from, 0, [&](const Move& move) { cells.insert(move.to); });
  return cells;
}

Board board_of(const std::string& rows) {
  return read_puzzle(R"({"grid":[)" + rows + "]}").board;
}

TEST_CASE("riders have short names and ranges") {
  CHECK(Piece("R") == Piece("rook"));
  CHECK(Piece("B") == Piece("FF"));
  CHECK(Piece("Q") == Piece("queen"));
  CHECK(Piece("N0") == Piece("nightrider"));
  CHECK(Piece("Q1") == Piece("king"));
  CHECK(Piece("K3") == Piece("Q3"));
  CHECK(Piece("W2") == Piece("R2"));
  CHECK(Piece("W2") != Piece("W3"));
  const Board line({1, 6});
  CHECK(names_of(targets(line, "W2", {0, 1})) == "r1c1 r1c3 r1c4");
  CHECK(names_of(targets(line, "D2", {0, 0})) == "r1c3 r1c5");
}

TEST_CASE("a hopper needs something to hop over") {
  const Board board = board_of(R"(". # . . . >r1c1 .")");
  CHECK(names_of(targets(board, "jD", {0, 2})) == "r1c1");
  CHECK(targets(board, "jD", {0, 4}).empty());
  CHECK(names_of(targets(board, "jDD", {0, 0})) == "r1c3 r1c5 r1c7");
}

TEST_CASE("a leap in square brackets goes one way") {
  CHECK(names_of(targets(Board({5, 5}), "[1,2][-1,2]", {2, 2})) == "r2c5 r4c5");
  CHECK_FALSE(Piece("N[1,0]").is_symmetric());
  CHECK(Piece("[0,1][0,-1][1,0][-1,0]").is_symmetric());
}

TEST_CASE("a bad piece is refused with its cause") {
  const auto refusal = [](const char* piece, const char* cause) {
    CHECK_THROWS_WITH(Piece(piece), ContainsSubstring(cause));
  };
  refusal("jW", "only N, D and A can hop");
  refusal("nR", "only N, D and A can be lame");
  refusal("njN", "one prefix");
  refusal("fN", "one prefix");
  refusal("WW2", "a range follows a single letter");
  refusal("(1,2)3", "a range follows a single letter");
  refusal("W99999999999", "too large");
  refusal("[0,0]", "goes nowhere");
  refusal("[1,2)", "[r,c]");
}

TEST_CASE("pieces move on a hex board as in Glinski's chess") {
  const Board board = hexagon(4);
  const Cell centre{3, 3};
  CHECK(names_of(targets(board, "ferz", centre)) == "r2c4 r3c3 r3c6 r5c3 r5c6 r6c4");
  CHECK(targets(board, "knight", centre).size() == 12);
  CHECK(targets(board, "kirin", centre).size() == 12);
  CHECK(targets(board, "king", centre).size() == 12);
  CHECK(targets(board, "rook", centre).size() == 18);

  Puzzle puzzle{.board = board};
  CHECK_FALSE(piece_note(puzzle));
  puzzle.piece = Piece("WF");
  CHECK_THAT(piece_note(puzzle).value(), ContainsSubstring("12 moves"));
  CHECK_FALSE(kind_of(puzzle));
}

TEST_CASE("a hexagon is regular") {
  for (int side = 1; side <= 7; ++side) {
    const Board board = hexagon(side);
    CHECK(board.open_count() == 3 * side * (side - 1) + 1);
    CHECK(std::ssize(targets(board, "rook", {side - 1, side - 1})) == 6 * (side - 1));
  }
  CHECK_THROWS_AS(hexagon(0), Error);
}

TEST_CASE("a set of numbers is read and written back") {
  const NumberSet set("2, 7-9,12-20/4");
  std::vector<int> members;
  for (int number = -1; number < 30; ++number) {
    if (set.contains(number)) members.push_back(number);
  }
  CHECK(members == std::vector{2, 7, 8, 9, 12, 16, 20});
  CHECK(set.text() == "2,7-9,12-20/4");
  CHECK(NumberSet::of({9, 2, 8, 7, 2, 12, 13}).text() == "2,7-9,12,13");
  CHECK(NumberSet("Odd") == NumberSet::odd());
  CHECK(NumberSet::odd().contains(9999));
  CHECK_FALSE(NumberSet::even().contains(9999));
  for (const char* bad :
       {"", "0", "-3", "9-7", "1-9/0", "4/2", "2,", "2 7", "odd,4", "1e99", "99999999999"}) {
    INFO(bad);
    CHECK_THROWS_AS(NumberSet(bad), Error);
  }
}

TEST_CASE("allowed numbers and rays are validated and verified") {
  Puzzle puzzle = read_puzzle(R"({"piece":"wazir","grid":[". . .",". . .","# # #"]})");
  const Path snake{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}};
  puzzle.allowed.emplace(Cell{0, 1}, NumberSet::even());
  puzzle.rays[5] = {{2, 0}, Direction::ne};
  CHECK_FALSE(solution_fault(puzzle, snake));
  CHECK(may_hold(puzzle, {0, 2}, 5));
  CHECK_FALSE(may_hold(puzzle, {0, 1}, 3));
  CHECK_FALSE(may_hold(puzzle, {1, 0}, 5));

  const auto refusal = [&](const char* cause) {
    CHECK_THROWS_WITH(validate(puzzle), ContainsSubstring(cause));
  };
  SECTION("a number that is not allowed") {
    puzzle.allowed.emplace(Cell{0, 2}, NumberSet("4-6"));
    CHECK(solution_fault(puzzle, snake) == "3 is not allowed on r1c3");
  }
  SECTION("a ray does not run backwards") {
    puzzle.rays[1] = {{0, 1}, Direction::e};
    CHECK(solution_fault(puzzle, snake) == "1 is off its ray, r1c2 E");
  }
  SECTION("on a thief") {
    puzzle.allowed.emplace(Cell{2, 2}, NumberSet::odd());
    refusal("r3c3 is on a thief");
  }
  SECTION("too large") {
    puzzle.rays[7] = {{0, 0}, Direction::e};
    refusal("6 open cells");
  }
  SECTION("off the board") {
    puzzle.rays[2] = {{0, 3}, Direction::w};
    refusal("off the 3x3 board");
  }
  SECTION("on hex") {
    puzzle.board.shape = Shape::hex;
    refusal("rays need square cells");
  }
}

TEST_CASE("a trail stops riders and carries hoppers") {
  Puzzle puzzle{.board = Board({1, 3}), .piece = Piece("rook"), .trail = true};
  CHECK_FALSE(solution_fault(puzzle, {{0, 0}, {0, 2}, {0, 1}}));
  CHECK(solution_fault(puzzle, {{0, 1}, {0, 0}, {0, 2}}) ==
        "r1c1 to r1c3 is not a move: the trail is in the way");
  puzzle.piece = Piece("WjD");
  CHECK(solution_fault(puzzle, {{0, 0}, {0, 2}, {0, 1}}));
  CHECK_FALSE(solution_fault(puzzle, {{0, 1}, {0, 0}, {0, 2}}));
}

// Tiny wrapped boards have the corner cases: a leg on the piece's own cell, or on the move's end.
Puzzle tiny_trail_puzzle(Random& random) {
  constexpr std::array pieces{"Q", "R2", "WjD", "FjDD", "WnN", "KjA", "nDDF", "WjNN", "N0W", "nAW"};
  constexpr std::array<Size, 5> sizes{{{1, 5}, {2, 2}, {2, 3}, {3, 2}, {4, 1}}};
  Puzzle puzzle{.board = Board(sizes.at(random.below(sizes.size()))),
                .piece = Piece(pieces.at(random.below(pieces.size()))),
                .closed = random.below(2) == 0,
                .trail = true};
  Board& board = puzzle.board;
  board.wrap = static_cast<Wrap>(random.below(4));
  if (board.rows() % 2 == 0 && random.below(3) == 0) board.shape = Shape::hex;
  const Cell special = board.size().cell(1 + random.below(board.size().cells() - 1));
  if (random.below(2) == 0) {
    board.arrows[special] = {0, 0};
  } else if (board.size().cells() > 5 || random.below(2) == 0) {
    board.set_thief(special);
  }
  return puzzle;
}

TEST_CASE("the ways to move under a trail and the verifier agree on every order of the cells") {
  int solutions = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    INFO("seed " << seed);
    Random random(seed);
    const Puzzle puzzle = tiny_trail_puzzle(random);
    const Moves moves(puzzle.board, *puzzle.piece);
    Path path = puzzle.board.open_cells();
    int differences = 0;
    do {
      bool legal = true;
      for (std::size_t i = 0; legal && i + (puzzle.closed ? 0 : 1) < path.size(); ++i) {
        const auto visited = [&](Cell cell) {
          return std::count(path.begin(), path.begin() + static_cast<int>(i), cell) > 0;
        };
        legal = moves.between_with_trail(path[i], path[(i + 1) % path.size()], visited).has_value();
      }
      solutions += legal ? 1 : 0;
      differences += legal == solution_fault(puzzle, path).has_value() ? 1 : 0;
    } while (std::next_permutation(path.begin(), path.end()));
    REQUIRE(differences == 0);
  }
  CHECK(solutions > 10'000);
}

}  // namespace
}  // namespace leaper
