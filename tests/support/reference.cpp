#include "support/reference.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "rules/moves.hpp"

namespace leaper::test {
namespace {

/// Tries every path that fits the numbers, and leaves the other rules to the verifier. It takes its
/// moves from rules/, so that it also tests what graph/ makes of them.
class DepthFirst {
 public:
  explicit DepthFirst(const Puzzle& puzzle)
      : puzzle_(puzzle),
        moves_(puzzle.board, numbered_piece(puzzle)),
        cells_(puzzle.board.open_cells()),
        clue_(cells_.size()),
        is_given_(cells_.size() + 1),
        visited_(cells_.size()) {
    for (const auto& [cell, number] : puzzle.clues) {
      clue_[node_of(cell)] = number;
      if (!puzzle.waypoints) is_given_[number] = true;
    }
    for (const Cell cell : cells_) successors_.push_back(successors_of(cell));
  }

  /// Gives up after `steps` cells have been entered.
  std::vector<Path> run(std::size_t limit, std::uint64_t steps, Random* shuffler = nullptr) {
    limit_ = limit;
    steps_left_ = steps;
    shuffler_ = shuffler;
    std::vector<int> starts(cells_.size());
    std::iota(starts.begin(), starts.end(), 0);
    enter_each(starts, 0);
    std::sort(found_.begin(), found_.end());
    return found_;
  }

  bool gave_up() const { return steps_left_ == 0; }

 private:
  int node_of(Cell cell) const {
    return static_cast<int>(std::lower_bound(cells_.begin(), cells_.end(), cell) - cells_.begin());
  }

  /// Under a trail, these depend on the path so far.
  std::vector<int> successors_of(Cell from) const {
    std::set<int> nodes;
    if (puzzle_.trail) {
      const auto is_visited = [&](Cell cell) { return visited_[node_of(cell)]; };
      moves_.for_each_with_trail(from, [&](const TrailMove& move) {
        if (move.hurdle && !is_visited(*move.hurdle)) return;
        if (std::any_of(move.clear.begin(), move.clear.end(), is_visited)) return;
        nodes.insert(node_of(move.to));
      });
    } else {
      moves_.for_each(from, 0, [&](const Move& move) { nodes.insert(node_of(move.to)); });
    }
    return {nodes.begin(), nodes.end()};
  }

  bool fits(int node, int latest_clue) const {
    const int number = static_cast<int>(path_.size()) + 1;
    if (!may_hold(puzzle_, cells_[node], number)) return false;
    if (!puzzle_.waypoints) return clue_[node] == 0 ? !is_given_[number] : clue_[node] == number;
    return clue_[node] == 0 ? number > 1 : clue_[node] > latest_clue;
  }

  void enter_each(const std::vector<int>& nodes, int latest_clue) {
    const int skip = shuffler_ != nullptr && !nodes.empty() ? shuffler_->below(nodes.size()) : 0;
    for (std::size_t i = 0; i < nodes.size() && found_.size() < limit_ && steps_left_ > 0; ++i) {
      const int node = nodes[(i + skip) % nodes.size()];
      if (visited_[node] || !fits(node, latest_clue)) continue;
      --steps_left_;
      visited_[node] = true;
      path_.push_back(cells_[node]);
      if (path_.size() == cells_.size()) {
        if (!solution_fault(puzzle_, path_)) found_.push_back(path_);
      } else if (puzzle_.trail) {
        enter_each(successors_of(cells_[node]), std::max(latest_clue, clue_[node]));
      } else {
        enter_each(successors_[node], std::max(latest_clue, clue_[node]));
      }
      path_.pop_back();
      visited_[node] = false;
    }
  }

  const Puzzle& puzzle_;
  Moves moves_;
  std::vector<Cell> cells_;
  std::vector<int> clue_;
  std::vector<bool> is_given_;
  std::vector<bool> visited_;
  std::vector<std::vector<int>> successors_;
  Path path_;
  std::vector<Path> found_;
  std::size_t limit_ = 0;
  std::uint64_t steps_left_ = 0;
  Random* shuffler_ = nullptr;
};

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

Path random_solution(const Puzzle& puzzle, std::uint64_t steps, Random& random) {
  const std::vector<Path> found = DepthFirst(puzzle).run(1, steps, &random);
  return found.empty() ? Path{} : found.front();
}

}  // namespace leaper::test
