#include <algorithm>
#include <array>
#include <numeric>

#include "graph/allowed_numbers.hpp"
#include "graph/breadth_first.hpp"
#include "graph/rotating_path.hpp"
#include "rules/moves.hpp"
#include "support/catch.hpp"
#include "support/random_tours.hpp"

namespace leaper {
namespace {

using test::empty_board;

TEST_CASE("the undirected graph has an edge for each move, and knows its directions") {
  Puzzle puzzle = empty_board({4, 5}, "horse", false);
  puzzle.board.set_thief({1, 1});
  const MoveGraph moves(puzzle, *puzzle.piece);
  REQUIRE_FALSE(moves.two_way());
  const Graph& graph = moves.undirected();
  for (int from = 0; from < moves.size(); ++from) {
    CHECK(std::ranges::is_sorted(graph.arcs(from), {}, &Graph::Arc::to));
    for (int to = 0; to < moves.size(); ++to) {
      const int edge = graph.edge_between(from, to);
      REQUIRE((edge != Graph::none) == (moves.has_move(from, to) || moves.has_move(to, from)));
      if (edge != Graph::none) REQUIRE(moves.is_move(edge, from) == moves.has_move(from, to));
    }
  }
}

TEST_CASE("a move's conditions permit just what the rules do") {
  constexpr std::array pieces{"queen", "horse", "WjD", "W2jN", "nDRjA", "NNnN"};
  constexpr std::array wraps{Wrap::none, Wrap::horizontal, Wrap::both};
  Random random(1);
  int blocked = 0;
  for (int round = 0; round < 200; ++round) {
    const Size size{random.between(2, 4), random.between(3, 5)};
    Puzzle puzzle = empty_board(size, random.pick(pieces), false);
    puzzle.trail = true;
    puzzle.board.wrap = random.pick(wraps);
    puzzle.board.set_thief(size.cell(random.below(size.cells())));
    CAPTURE(round);
    const MoveGraph graph(puzzle, *puzzle.piece);
    const Moves moves(puzzle.board, *puzzle.piece);
    std::vector<int> numbers(graph.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    random.shuffle(numbers);
    for (int from = 0; from < graph.size(); ++from) {
      const auto is_earlier = [&](int node) { return numbers[node] < numbers[from]; };
      const auto visited = [&](Cell cell) { return is_earlier(graph.node(cell)); };
      for (int to = 0; to < graph.size(); ++to) {
        const bool can =
            moves.between_with_trail(graph.cell(from), graph.cell(to), visited).has_value();
        REQUIRE(graph.can_move(from, to, is_earlier) == can);
        blocked += int{graph.has_move(from, to) && !can};
      }
    }
  }
  CHECK(blocked > 1000);
}

TEST_CASE("a trail that blocks nothing leaves a tour free to be reversed") {
  for (const char* piece : {"knight", "queen"}) {
    Puzzle puzzle = empty_board({4, 4}, piece, false);
    puzzle.trail = true;
    CHECK(compile(puzzle, *puzzle.piece).can_reverse() == (*puzzle.piece == Piece("knight")));
  }
}

TEST_CASE("allowed numbers and rays make one set for each node") {
  Puzzle puzzle = empty_board({9, 9}, "king", false);
  CHECK(AllowedNumbers(compile(puzzle, *puzzle.piece)).empty());
  puzzle.board.set_thief({1, 1});
  puzzle.allowed = {{{0, 0}, NumberSet::odd()}, {{2, 2}, NumberSet("2,60-80/4")}};
  puzzle.rays = {{3, {{0, 0}, Direction::se}}, {68, {{0, 8}, Direction::s}}};
  const Problem problem = compile(puzzle, *puzzle.piece);
  CHECK_FALSE(problem.can_renumber());
  const AllowedNumbers allowed(problem);
  for (int node = 0; node < problem.size(); ++node) {
    for (int number = 0; number < problem.size(); ++number) {
      REQUIRE(allowed.allows(node, number) ==
              may_hold(puzzle, problem.graph->cell(node), number + 1));
    }
  }
}

TEST_CASE("a breadth-first search can be restarted") {
  const MoveGraph graph(Board({8, 8}), Piece("knight"));
  BreadthFirst search(graph.size());
  for (const auto& [source, distance] : {std::pair(0, 6), std::pair(54, 4)}) {
    for (search.restart(source); !search.done();) {
      for (const int to : graph.successors(search.next())) search.add(to);
    }
    CHECK(search.distance(63) == distance);
    CHECK(search.reached().size() == 64);
  }
}

TEST_CASE("a backbite reverses one end of a path") {
  RotatingPath path(Order{4, 0, 1, 2, 3});
  CHECK(path.backbite_tail(0) == 3);
  CHECK(path.nodes() == Order{4, 0, 3, 2, 1});
  path.backbite_head(2);
  CHECK(path.nodes() == Order{3, 0, 4, 2, 1});
  CHECK(path.places() == std::vector{1, 4, 3, 0, 2});
}

}  // namespace
}  // namespace leaper
