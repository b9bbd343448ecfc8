#include "leaper/route.hpp"

#include <array>
#include <map>
#include <set>

#include "leaper/error.hpp"

#include "rules/default_piece.hpp"
#include "rules/moves.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace leaper {
namespace {

constexpr std::array methods{RouteMethod::automatic, RouteMethod::bfs, RouteMethod::deepening};

Puzzle trip(Size size, const char* piece, Cell from, Cell to) {
  return {.board = Board(size), .piece = Piece(piece), .from = from, .to = to};
}

int moves(const Puzzle& puzzle, RouteMethod method = RouteMethod::automatic) {
  const PathResult route = shortest_route(puzzle, {}, method);
  REQUIRE(route.outcome == (route.path.empty() ? Outcome::none : Outcome::found));
  return static_cast<int>(route.path.size()) - 1;
}

struct Expected {
  std::vector<int> distances;
  std::uint64_t routes = 0;
};

/// Follows every walk for `longest` moves, with no notion of a state already seen.
Expected by_walking(const Puzzle& puzzle, Cell from, Cell to, int longest) {
  const Moves rules(puzzle.board, travelling_piece(puzzle));
  Expected expected{std::vector<int>(puzzle.board.size().cells(), -1)};
  std::map<Cell, std::uint64_t> walks;
  if (puzzle.board.is_open(from) && rules.is_free(from, 0)) walks[from] = 1;
  for (int time = 0; time <= longest; ++time) {
    std::map<Cell, std::uint64_t> longer;
    for (const auto& [cell, count] : walks) {
      int& distance = expected.distances[puzzle.board.size().index(cell)];
      if (distance < 0 && cell == to) expected.routes = count;
      if (distance < 0) distance = time;
      std::set<Cell> next;
      rules.for_each(cell, time + 1, [&](const Move& move) { next.insert(move.to); });
      if (puzzle.wait && rules.is_free(cell, time + 1)) next.insert(cell);
      for (const Cell there : next) longer[there] += count;
    }
    walks = longer;
  }
  return expected;
}

TEST_CASE("every method, the map and the count agree with walking, under any rules") {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    CAPTURE(round);
    Puzzle puzzle = test::random_puzzle(random, 16, {.fairy_pieces = true, .candidates = true});
    const Size size = puzzle.board.size();
    const auto any_cell = [&] { return size.cell(random.below(size.cells())); };
    constexpr std::array patterns{"01", "10", "011", "100", "0101", "1", "0"};
    for (int left = random.one_in(2) ? 8 : 0; left > 0; --left) {
      puzzle.board.blinking[any_cell()] = random.pick(patterns);
    }
    puzzle.wait = random.one_in(3);
    const Cell from = puzzle.from.emplace(any_cell());
    const Cell to = puzzle.to.emplace(any_cell());

    const Expected expected = by_walking(puzzle, from, to, 40);
    for (const RouteMethod method : methods) {
      REQUIRE(moves(puzzle, method) == expected.distances[size.index(to)]);
    }
    REQUIRE(distance_map(puzzle) == expected.distances);
    REQUIRE(count_routes(puzzle) == std::to_string(expected.routes));
  }
}

TEST_CASE("the search by tiles agrees with the plain one") {
  constexpr std::array pieces{
      "knight", "horse",  "wazir", "king", "elephant", "nDF",   "zebra",
      "(7,6)",  "(0,7)W", "nNnAW", "WjD",  "FjNnA",    "jAjDF", "[0,7][1,-2][-3,-1]",
      "W[1,9]"};
  Random random(2);
  int found = 0;
  for (int round = 0; round < 1500; ++round) {
    CAPTURE(round);
    const Size size{random.between(8, 40), random.between(8, 140)};
    const Cell from = size.cell(random.below(size.cells()));
    const Cell to = size.cell(random.below(size.cells()));
    Puzzle puzzle = trip(size, random.pick(pieces), from, to);
    if (random.one_in(2)) puzzle.board.wrap = static_cast<Wrap>(random.below(4));
    for (int left = random.one_in(2) ? random.below(15) : 0; left > 0; --left) {
      const Cell tail = size.cell(random.below(size.cells()));
      const Cell head = size.cell(random.below(size.cells()));
      if (tail != head && puzzle.board.is_open(head)) puzzle.board.arrows[tail] = head;
    }
    scatter_thieves(puzzle, random.below(size.cells() / 2), round);
    const int expected = moves(puzzle, RouteMethod::bfs);
    REQUIRE(moves(puzzle) == expected);
    found += expected > 0 ? 1 : 0;
  }
  CHECK(found > 700);
}

TEST_CASE("a horse goes round a blocked leg") {
  Puzzle puzzle = trip({10, 9}, "horse", {0, 0}, {2, 1});
  CHECK(moves(puzzle) == 1);
  puzzle.board.set_thief({1, 0});
  CHECK(moves(puzzle) == 3);
}

TEST_CASE("a hopper hops over a blinking cell only while it is a thief") {
  Puzzle puzzle = trip({1, 3}, "jD", {0, 0}, {0, 2});
  puzzle.board.blinking[{0, 1}] = "0001";
  CHECK(moves(puzzle) == -1);
  puzzle.wait = true;
  for (const RouteMethod method : methods) CHECK(moves(puzzle, method) == 3);
}

TEST_CASE("a ride of limited range goes on past cells already reached") {
  for (const RouteMethod method : methods) {
    CHECK(moves(trip({1, 31}, "R3", {0, 0}, {0, 30}), method) == 10);
    CHECK(moves(trip({1, 9}, "R3[0,2]", {0, 0}, {0, 6}), method) == 2);
  }
}

TEST_CASE("a trail is refused if it could change a route") {
  Puzzle puzzle = trip({8, 8}, "knight", {0, 0}, {2, 1});
  puzzle.trail = true;
  CHECK(moves(puzzle) == 1);
  puzzle.piece = Piece("horse");
  CHECK_THROWS_WITH(shortest_route(puzzle), ContainsSubstring("not for routes"));
  CHECK_THROWS_AS(count_routes(puzzle), Error);
  CHECK_THROWS_AS(distance_map(puzzle), Error);
}

TEST_CASE("each method reports the cells that it visited") {
  // Deepening goes back over the cells in each round; the tiles work from both ends.
  const auto visited = [](const Puzzle& puzzle, RouteMethod method) {
    std::uint64_t cells = 0;
    Limits limits;
    limits.on_statistic = [&](std::string_view name, std::uint64_t amount) {
      if (name == "cells_visited") cells += amount;
    };
    shortest_route(puzzle, limits, method);
    return cells;
  };
  const Puzzle row = trip({8, 8}, "[0,1]", {0, 0}, {0, 4});
  CHECK(visited(row, RouteMethod::bfs) == 5);
  CHECK(visited(row, RouteMethod::automatic) == 6);
  CHECK(visited(row, RouteMethod::deepening) == 2 + 3 + 4 + 5);
}

TEST_CASE("a blocked end has no route, even to itself") {
  Puzzle puzzle = trip({8, 8}, "knight", {3, 3}, {3, 3});
  CHECK(moves(puzzle) == 0);
  puzzle.board.set_thief({3, 3});
  CHECK(moves(puzzle) == -1);
  CHECK(shortest_route(puzzle).reason == "the start is a thief");
}

TEST_CASE("counts of routes are exact past 64 bits") {
  CHECK(count_routes(trip({8, 8}, "knight", {7, 0}, {6, 1})) == "10");
  CHECK(count_routes(trip({8, 8}, "knight", {7, 0}, {0, 7})) == "108");
  // 100 choose 50.
  CHECK(count_routes(trip({51, 51}, "wazir", {0, 0}, {50, 50})) ==
        "100891344545564193334812497256");
}

TEST_CASE("the knight's formula agrees with a search") {
  constexpr int middle = 30;
  const Puzzle puzzle = trip({61, 61}, "knight", {middle, middle}, {});
  const std::vector<int> distances = distance_map(puzzle).value_or(std::vector<int>());
  for (int rows = -25; rows <= 25; ++rows) {
    for (int cols = -25; cols <= 25; ++cols) {
      const Cell cell{middle + rows, middle + cols};
      REQUIRE(knight_distance(rows, cols) == distances.at(puzzle.board.size().index(cell)));
    }
  }
  constexpr std::int64_t far = 2'000'000'000'000'000'000;
  CHECK(knight_distance(far, -far) == 1'333'333'333'333'333'334);
  CHECK_THROWS_AS(knight_distance(0, -far - 1), Error);
}

TEST_CASE("a long combined period is refused, and a repeated pattern counts once") {
  Puzzle puzzle = trip({8, 8}, "knight", {7, 7}, {6, 5});
  int col = 0;
  for (const int length : {101, 103, 107}) puzzle.board.blinking[{0, col++}].assign(length, '1');
  CHECK(moves(puzzle) == 1);
  for (auto& [cell, pattern] : puzzle.board.blinking) pattern[0] = '0';
  CHECK_THROWS_WITH(shortest_route(puzzle), ContainsSubstring("past the limit of 1000000"));
}

TEST_CASE("a route that runs out of work is unknown") {
  const Puzzle puzzle = trip({300, 300}, "knight", {0, 0}, {299, 299});
  const Limits limits{.work = 100};
  for (const RouteMethod method : methods) {
    CHECK(shortest_route(puzzle, limits, method).outcome == Outcome::unknown);
  }
  CHECK_FALSE(count_routes(puzzle, limits));
  CHECK_FALSE(distance_map(puzzle, limits));
}

TEST_CASE("a limit also stops the filling of a large map") {
  Puzzle puzzle{.board = Board({1000, 1000}), .from = Cell{}};
  puzzle.board.set_thief({});  // So that there is nothing else to do.
  CHECK(distance_map(puzzle));
  CHECK_FALSE(distance_map(puzzle, {.work = 100}));
}

TEST_CASE("scattered thieves are as many as asked, repeatable, and spare the ends") {
  const auto scattered = [](int count, int seed) {
    Puzzle puzzle = trip({9, 9}, "knight", {0, 0}, {4, 4});
    scatter_thieves(puzzle, count, seed);
    return puzzle.board;
  };
  CHECK(scattered(30, 1).thief_count() == 30);
  CHECK(scattered(30, 1) == scattered(30, 1));
  CHECK(scattered(30, 1) != scattered(30, 2));
  CHECK(scattered(79, 1).open_cells() == Path{{0, 0}, {4, 4}});
  CHECK_THROWS_AS(scattered(80, 1), Error);
}

}  // namespace
}  // namespace leaper
