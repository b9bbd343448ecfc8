#include "support/half_made.hpp"

#include <algorithm>
#include <numeric>

#include "graph/rotating_path.hpp"
#include "rules/default_piece.hpp"
#include "support/random.hpp"

namespace leaper::test {
namespace {

constexpr int backbites_per_cell = 40;
constexpr int percent_linked = 8;

/// Grows a path at random, and backbites wherever it meets itself.
Order random_path(const MoveGraph& graph, Random& random) {
  RotatingPath path(graph.size());
  path.push_back(0);
  for (int left = backbites_per_cell * graph.size(); left > 0 || path.size() < graph.size();
       --left) {
    if (random.one_in(graph.size())) path.reverse(0, path.size());
    const int next = random.pick(graph.successors(path.tail()));
    if (path.place(next) == RotatingPath::absent) {
      path.push_back(next);
    } else {
      path.backbite_tail(next);
    }
  }
  return path.nodes();
}

}  // namespace

Puzzle half_made_puzzle(Kind kind, int side, int percent, std::uint64_t seed) {
  Puzzle puzzle{.board = Board({side, side})};
  apply_kind(kind, puzzle);
  const MoveGraph graph(puzzle.board, numbered_piece(puzzle));
  Random random(seed);
  const Path path = graph.cells(random_path(graph, random));
  const int size = graph.size();
  puzzle.solution = path;

  std::vector<int> places(size - 2);
  std::iota(places.begin(), places.end(), 1);
  random.shuffle(places);
  places.resize(size * percent / 100);
  places.insert(places.end(), {0, size - 1});
  std::ranges::sort(places);
  int rank = 0;
  for (const int place : places) puzzle.clues[path[place]] = puzzle.waypoints ? ++rank : place + 1;
  for (int place = 1; kind == Kind::rikudo && place < size; ++place) {
    if (random.below(100) < percent_linked) puzzle.links.insert({path[place - 1], path[place]});
  }
  return puzzle;
}

}  // namespace leaper::test
