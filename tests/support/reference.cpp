#include "support/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "leaper/solve.hpp"
#include "leaper/verify.hpp"

#include "graph/move_graph.hpp"
#include "rules/default_piece.hpp"

namespace leaper::test {
namespace {

// The most cells on which plain depth-first search is likely to find a path.
constexpr int small_board = 42;

/// Tries every path that fits the clues, and leaves the other rules to the verifier.
class DepthFirst {
 public:
  explicit DepthFirst(const Puzzle& puzzle)
      : puzzle_(puzzle),
        graph_(puzzle.board, numbered_piece(puzzle)),
        clue_(graph_.size()),
        is_given_(graph_.size() + 1),
        visited_(graph_.size()) {
    for (const auto& [cell, number] : puzzle.clues) {
      clue_[graph_.node(cell)] = number;
      if (!puzzle.waypoints) is_given_[number] = true;
    }
  }

  /// Gives up after `steps` cells have been entered.
  std::vector<Path> run(std::size_t limit, std::uint64_t steps, Random* shuffler = nullptr) {
    limit_ = limit;
    steps_left_ = steps;
    shuffler_ = shuffler;
    std::vector<int> starts(graph_.size());
    for (int node = 0; node < graph_.size(); ++node) starts[node] = node;
    enter_each(starts, 0);
    std::sort(found_.begin(), found_.end());
    return found_;
  }

  bool gave_up() const { return steps_left_ == 0; }

 private:
  bool fits(int node, int latest_clue) const {
    const int number = static_cast<int>(path_.size()) + 1;
    if (!puzzle_.waypoints) return clue_[node] == 0 ? !is_given_[number] : clue_[node] == number;
    return clue_[node] == 0 ? number > 1 : clue_[node] > latest_clue;
  }

  void enter_each(std::span<const int> nodes, int latest_clue) {
    const int skip = shuffler_ != nullptr && !nodes.empty() ? shuffler_->below(nodes.size()) : 0;
    for (std::size_t i = 0; i < nodes.size() && found_.size() < limit_ && steps_left_ > 0; ++i) {
      const int node = nodes[(i + skip) % nodes.size()];
      if (visited_[node] || !fits(node, latest_clue)) continue;
      --steps_left_;
      visited_[node] = true;
      path_.push_back(graph_.cell(node));
      if (std::ssize(path_) < graph_.size()) {
        enter_each(graph_.successors(node), std::max(latest_clue, clue_[node]));
      } else if (!solution_fault(puzzle_, path_)) {
        found_.push_back(path_);
      }
      path_.pop_back();
      visited_[node] = false;
    }
  }

  const Puzzle& puzzle_;
  MoveGraph graph_;
  std::vector<int> clue_;
  std::vector<bool> is_given_;
  std::vector<bool> visited_;
  Path path_;
  std::vector<Path> found_;
  std::size_t limit_ = 0;
  std::uint64_t steps_left_ = 0;
  Random* shuffler_ = nullptr;
};

Cell random_cell(Random& random, const Board& board) {
  return board.size().cell(random.below(board.size().cells()));
}

Puzzle random_rules(Random& random, int most_cells) {
  static constexpr std::array pieces{
      "king", "king",   "wazir", "wazir", "knight", "horse",      "nNF", "WnA", "alibaba",
      "rook", "bishop", "kirin", "WN",    "camel",  "nightrider", "ZW",  "FnD", "(0,3)(2,2)"};
  const int side = std::max(6, static_cast<int>(std::sqrt(most_cells)) + 1);
  const int rows =
      random.between(most_cells > small_board ? side / 2 : 1, std::min(most_cells, side));
  const int most_cols = std::min(most_cells / rows, side + 1);
  Puzzle puzzle{.board = Board({rows, random.between((most_cols + 1) / 2, most_cols)})};
  Board& board = puzzle.board;
  puzzle.piece = Piece(random.pick(pieces));
  puzzle.closed = random.one_in(4);
  if (random.one_in(2)) board.wrap = static_cast<Wrap>(random.below(4));
  if (random.one_in(8) && (rows % 2 == 0 || !board.wraps_vertically())) {
    board.shape = Shape::hex;
    puzzle.piece.reset();
  }
  for (int left = random.below(4); left > 0 && board.open_count() > 1; --left) {
    board.set_thief(random_cell(random, board));
  }
  for (int left = random.one_in(3) ? random.between(1, 3) : 0; left > 0; --left) {
    const Cell tail = random.pick(board.open_cells());
    const Cell head = random.pick(board.open_cells());
    if (tail != head) board.arrows[tail] = head;
  }
  for (int left = random.one_in(4) ? random.between(1, 6) : 0; left > 0; --left) {
    const Cell a = random_cell(random, board);
    const Cell b = random_cell(random, board);
    if (a != b) board.walls.emplace(a, b);
  }
  return puzzle;
}

Path random_path(Random& random, const Puzzle& puzzle) {
  constexpr std::uint64_t steps = 20'000;
  if (puzzle.board.size().cells() > small_board) {
    Puzzle started = puzzle;
    const std::vector<Cell> cells = puzzle.board.open_cells();
    for (const int number : {1, static_cast<int>(cells.size()) / 2}) {
      started.clues[random.pick(cells)] = number;
    }
    const SolveResult result = solve(started, {}, {.work = 10 * steps});
    return result.solutions.empty() ? Path{} : result.solutions.front();
  }
  const std::vector<Path> found = DepthFirst(puzzle).run(1, steps, &random);
  return found.empty() ? Path{} : found.front();
}

/// Turns a queen's path into a Signpost, each cell pointing a way that reaches the next.
void point_along(Random& random, const Path& path, Puzzle& puzzle) {
  Board& board = puzzle.board;
  board.directions.assign(board.size().cells(), Direction::none);
  for (std::size_t i = 0; i + (puzzle.closed ? 0 : 1) < path.size(); ++i) {
    const int first_try = random.below(8);
    for (int turn = 0; turn < 8; ++turn) {
      board.directions[board.size().index(path[i])] = Direction{1 + (first_try + turn) % 8};
      const MoveGraph graph(board, *puzzle.piece);
      if (graph.has_move(graph.node(path[i]), graph.node(path[(i + 1) % path.size()]))) break;
    }
  }
  puzzle.piece.reset();
}

void add_clues(Random& random, const Path& path, Puzzle& puzzle) {
  const int last = static_cast<int>(path.size()) - 1;
  const int rarity = random.between(2, last < small_board ? 8 : 5);
  puzzle.waypoints = random.one_in(5);
  for (int k = 0; k <= last; ++k) {
    if (random.one_in(rarity) || (puzzle.waypoints && (k == 0 || k == last))) {
      puzzle.clues[path[k]] = puzzle.waypoints ? static_cast<int>(puzzle.clues.size()) + 1 : k + 1;
    }
  }
  for (int left = random.one_in(4) && last > 0 ? random.between(1, 4) : 0; left > 0; --left) {
    const int k = random.below(puzzle.closed ? last + 1 : last);
    puzzle.links.emplace(path[k], path[(k + 1) % path.size()]);
  }
}

}  // namespace

std::vector<Path> reference_solutions(const Puzzle& puzzle, std::size_t limit) {
  return DepthFirst(puzzle).run(limit, std::numeric_limits<std::uint64_t>::max());
}

std::optional<std::vector<Path>> reference_solutions(const Puzzle& puzzle, std::size_t limit,
                                                     std::uint64_t steps) {
  DepthFirst search(puzzle);
  const std::vector<Path> found = search.run(limit, steps);
  return search.gave_up() ? std::nullopt : std::optional(found);
}

Puzzle random_puzzle(Random& random, int most_cells) {
  for (;;) {
    Puzzle puzzle = random_rules(random, most_cells);
    const bool signpost = puzzle.board.shape == Shape::square && random.one_in(10);
    if (signpost) puzzle.piece = Piece("queen");
    Path path = random_path(random, puzzle);
    if (path.empty() && !random.one_in(10)) continue;
    if (path.empty()) path = puzzle.board.open_cells();
    if (signpost) point_along(random, path, puzzle);
    if (random.one_in(6)) std::swap(path[random.below(path.size())], path.back());
    add_clues(random, path, puzzle);
    return puzzle;
  }
}

}  // namespace leaper::test
