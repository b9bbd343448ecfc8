// Longest, symmetric and seeded tours, and the routes by several cells, against plain search.

#include <algorithm>
#include <map>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/route.hpp"
#include "leaper/tour.hpp"
#include "leaper/verify.hpp"

#include "graph/move_graph.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

Puzzle knights(int side, bool closed) {
  return {.board = Board({side, side}), .closed = closed};
}

Puzzle small_board(Random& random, Size size) {
  const std::array pieces{"W", "N", "nN", "WD", "FD", "[0,1][1,0][-1,-1]"};
  Puzzle puzzle{.board = Board(size), .piece = Piece(random.pick(pieces))};
  if (random.one_in(4)) puzzle.board.wrap = Wrap::horizontal;
  return puzzle;
}

Cell any_cell(const Puzzle& puzzle, Random& random) {
  return random.pick(puzzle.board.open_cells());
}

/// Every path that has the puzzle's ends, and closes if it is to.
void for_each_path(const Puzzle& puzzle, const std::function<void(const Path&)>& visit) {
  const MoveGraph graph(puzzle.board, puzzle.piece.value());
  Path path;
  const std::function<void(int)> extend = [&](int node) {
    if (std::ranges::count(path, graph.cell(node)) > 0) return;
    path.push_back(graph.cell(node));
    const bool closes = !puzzle.closed || graph.has_move(node, graph.node(path.front()));
    if (closes && puzzle.to.value_or(path.back()) == path.back()) visit(path);
    for (const int next : graph.successors(node)) extend(next);
    path.pop_back();
  };
  for (const Cell start : puzzle.from ? Path{*puzzle.from} : puzzle.board.open_cells()) {
    extend(graph.node(start));
  }
}

TEST_CASE("the longest path is that of plain search") {
  Random random(26);
  int partial = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle puzzle = small_board(random, {3, 4});
    for (int left = random.between(2, 4); left > 0; --left) {
      puzzle.board.set_thief(any_cell(puzzle, random));
    }
    puzzle.closed = random.one_in(2);
    if (random.one_in(3)) puzzle.from = any_cell(puzzle, random);
    if (random.one_in(3)) puzzle.to = any_cell(puzzle, random);
    std::size_t most = 0;
    for_each_path(puzzle, [&](const Path& path) { most = std::max(most, path.size()); });
    INFO(write_puzzle(puzzle, Format::json));
    const LongestResult longest = find_longest(puzzle);
    REQUIRE(longest.outcome == (most == 0 ? Outcome::none : Outcome::found));
    REQUIRE(longest.path.size() == most);
    partial += int{most > 0 && most < puzzle.board.open_count()};
  }
  CHECK(partial > 120);
}

TEST_CASE("a closed knight's path on an odd board leaves out one cell") {
  CHECK(find_longest(knights(9, true)).path.size() == 80);
  CHECK(find_longest(knights(61, true)).path.size() == 3720);
  CHECK(find_longest(knights(4, false)).path.size() == 15);
}

TEST_CASE("a longest path that is cut short has the best so far, and a bound") {
  Puzzle puzzle{.board = Board({30, 30}), .piece = Piece("wazir")};
  scatter_thieves(puzzle, 200, 1);
  const LongestResult longest = find_longest(puzzle, {.work = 300'000});
  CHECK(longest.outcome == Outcome::unknown);
  CHECK(longest.path.size() > 100);
  CHECK(longest.bound > std::ssize(longest.path));
  CHECK(longest.bound < 700);
}

Cell counterpart(Cell cell, TourSymmetry symmetry, Size size) {
  const int up = size.rows - 1 - cell.row;
  const int back = size.cols - 1 - cell.col;
  const std::array<Cell, 7> images{{cell,
                                    {up, back},
                                    {back, cell.row},
                                    {cell.row, back},
                                    {up, cell.col},
                                    {cell.col, cell.row},
                                    {back, up}}};
  return images.at(static_cast<std::size_t>(symmetry));
}

bool has_symmetry(const Puzzle& puzzle, const Path& tour, TourSymmetry symmetry) {
  std::set<CellPair> lines;
  std::set<CellPair> images;
  for (std::size_t place = 0; place + (puzzle.closed ? 0 : 1) < tour.size(); ++place) {
    const Cell a = tour[place];
    const Cell b = tour[(place + 1) % tour.size()];
    lines.emplace(a, b);
    images.emplace(counterpart(a, symmetry, puzzle.board.size()),
                   counterpart(b, symmetry, puzzle.board.size()));
  }
  return lines == images;
}

TEST_CASE("there is a symmetric tour just where plain search finds one") {
  Random random(4);
  std::map<Outcome, int> outcomes;
  for (int round = 0; round < 400; ++round) {
    const auto symmetry = static_cast<TourSymmetry>(random.between(1, 6));
    const int side = random.between(2, 3);
    const bool is_square = symmetry != TourSymmetry::half_turn && symmetry != TourSymmetry::mirror;
    Puzzle puzzle = small_board(random, {side, is_square ? side : random.between(1, 6 - side)});
    if (puzzle.board.size().cells() < 9 && random.one_in(2)) puzzle.piece = Piece("king");
    if (side == 3 && random.one_in(2)) puzzle.board.set_thief({1, puzzle.board.cols() / 2});
    if (!MoveGraph(puzzle.board, puzzle.piece.value()).two_way()) continue;
    puzzle.closed = random.one_in(2);
    if (random.one_in(3)) (random.one_in(2) ? puzzle.from : puzzle.to) = any_cell(puzzle, random);
    bool exists = false;
    for_each_path(puzzle, [&](const Path& path) {
      exists = exists ||
               (path.size() == puzzle.board.open_count() && has_symmetry(puzzle, path, symmetry));
    });
    CAPTURE(write_puzzle(puzzle, Format::json), symmetry);
    const auto seed = random.one_in(2) ? std::optional<std::uint64_t>(round) : std::nullopt;
    const PathResult tour = find_tour(puzzle, {}, {seed, symmetry});
    REQUIRE(tour.outcome == (exists ? Outcome::found : Outcome::none));
    REQUIRE(has_symmetry(puzzle, tour.path, symmetry));
    ++outcomes[tour.outcome];
  }
  CHECK(outcomes[Outcome::found] > 60);
  CHECK(outcomes[Outcome::none] > 60);
}

TEST_CASE("closed knight's tours have the symmetries of the catalogues") {
  using enum TourSymmetry;
  const Limits limits{.work = 2'000'000};
  for (const auto& [side, symmetry] :
       {std::pair(6, quarter_turn), {10, quarter_turn}, {8, half_turn}, {30, half_turn}}) {
    const PathResult tour = find_tour(knights(side, true), limits, {.symmetry = symmetry});
    CHECK(tour.outcome == Outcome::found);
    CHECK(has_symmetry(knights(side, true), tour.path, symmetry));
  }
  for (const TourSymmetry symmetry : {quarter_turn, mirror, diagonal}) {
    CHECK(find_tour(knights(8, true), limits, {.symmetry = symmetry}).outcome == Outcome::none);
  }
}

TEST_CASE("ten seeds give ten tours, and one seed gives one") {
  const Puzzle queens{.board = Board({6, 6}), .piece = Piece("queen"), .trail = true};
  for (const Puzzle& puzzle : {knights(8, false), knights(8, true), knights(40, true), queens}) {
    std::set<Path> tours;
    for (int seed = 0; seed < 10; ++seed) tours.insert(find_tour(puzzle, {}, {seed}).path);
    CHECK(tours.size() == 10);
    CHECK(tours.contains(find_tour(puzzle, {}, {7}).path));
  }
  Puzzle clued = knights(8, false);
  clued.clues[{3, 3}] = 9;
  CHECK_THROWS_AS(find_tour(clued, {}, {1}), Error);
}

/// By trying every order. -1 if there is no route.
int fewest_moves_via(const Puzzle& puzzle, const std::set<Cell>& via) {
  int fewest = -1;
  Path order(via.begin(), via.end());
  do {
    Path stops = order;
    if (puzzle.to) stops.push_back(*puzzle.to);
    Puzzle leg = puzzle;
    int moves = 0;
    for (const Cell stop : stops) {
      leg.to = stop;
      const Path path = shortest_route(leg).path;
      moves = path.empty() || moves < 0 ? -1 : moves + static_cast<int>(path.size()) - 1;
      leg.from = stop;
    }
    if (moves >= 0 && (fewest < 0 || moves < fewest)) fewest = moves;
  } while (std::next_permutation(order.begin(), order.end()));
  return fewest;
}

TEST_CASE(
    "routes by several cells are the shortest, and the shortest routes are each listed once") {
  Random random(2);
  int found = 0;
  for (int round = 0; round < 150; ++round) {
    Puzzle puzzle = small_board(random, {5, 6});
    scatter_thieves(puzzle, 4, round);
    puzzle.from = any_cell(puzzle, random);
    if (random.one_in(2)) puzzle.to = any_cell(puzzle, random);
    std::set<Cell> via;
    for (int left = 4; left > 0; --left) via.insert(any_cell(puzzle, random));
    INFO(write_puzzle(puzzle, Format::json));
    const Path route = shortest_route_via(puzzle, via).path;
    REQUIRE(std::ssize(route) - 1 == fewest_moves_via(puzzle, via));
    if (route.empty()) continue;
    ++found;
    REQUIRE_FALSE(route_fault(puzzle, route));
    for (const Cell cell : via) REQUIRE(std::ranges::count(route, cell) > 0);

    puzzle.to = route.back();
    const std::size_t length = shortest_route(puzzle).path.size();
    std::set<Path> listed;
    list_shortest_routes(puzzle, [&](const Path& path) {
      REQUIRE((path.size() == length && listed.insert(path).second));
      return true;
    });
    REQUIRE(count_routes(puzzle) == std::to_string(listed.size()));
  }
  CHECK(found > 60);
}

}  // namespace
}  // namespace leaper
