#include "graph/move_graph.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <numeric>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/moves.hpp"

namespace leaper {
namespace {

constexpr std::size_t most_moves = 50'000'000;
// Milliseconds of work, even for a rider.
constexpr std::size_t cells_between_looks = 256;

// Whether a move is just a leap to an open cell, as in most puzzles, and the moves are few.
bool is_plain(const Board& board, const Piece& piece) {
  constexpr std::int64_t few_moves = 1'000'000;
  const std::vector<Leap>& leaps = piece.leaps();
  return board.wrap == Wrap::none && board.shape == Shape::square && board.arrows.empty() &&
         board.walls.empty() && board.directions.empty() && board.blinking.empty() &&
         board.open_count() * std::ssize(leaps) <= few_moves && piece.is_symmetric() &&
         std::all_of(leaps.begin(), leaps.end(), [](Leap leap) { return leap.is_plain(); });
}

}  // namespace

MoveGraph::MoveGraph(const Board& board, const Piece& piece, bool trail, Meter* meter)
    : board_size_(board.size()), cells_(board.open_cells()), nodes_(board.size().cells(), -1) {
  for (int index = 0; index < size(); ++index) nodes_[board_size_.index(cells_[index])] = index;

  if (is_plain(board, piece)) {
    add_plain_moves(piece);
  } else {
    add_moves(board, piece, trail, meter);
  }
}

MoveGraph::MoveGraph(Size board_size, std::vector<Cell> cells,
                     const std::vector<std::vector<int>>& successors)
    : board_size_(board_size), cells_(std::move(cells)), nodes_(board_size.cells(), -1) {
  for (int index = 0; index < size(); ++index) {
    nodes_[board_size_.index(cells_[index])] = index;
    forward_.items.insert(forward_.items.end(), successors[index].begin(), successors[index].end());
    end_node();
  }
  add_predecessors();
}

std::shared_ptr<const MoveGraph> MoveGraph::without_conditional_moves() const {
  std::vector<std::vector<int>> kept(size());
  for (int node = 0; node < size(); ++node) {
    for (const int next : successors(node)) {
      if (conditions(node, next).empty()) kept[node].push_back(next);
    }
  }
  return std::make_shared<const MoveGraph>(board_size_, cells_, kept);
}

// Sorted leaps give sorted nodes, and every leap has its opposite.
void MoveGraph::add_plain_moves(const Piece& piece) {
  std::vector<int>& targets = forward_.items;
  targets.resize(cells_.size() * piece.leaps().size());
  forward_.starts.reserve(cells_.size() + 1);
  int count = 0;
  for (const Cell from : cells_) {
    for (const Leap& leap : piece.leaps()) {
      const Cell to{from.row + leap.rows, from.col + leap.cols};
      const int target = board_size_.contains(to) ? node(to) : -1;
      targets[count] = target;
      count += int{target >= 0};
    }
    forward_.starts.push_back(count);
  }
  targets.resize(count);
  two_way_ = true;
}

void MoveGraph::add_moves(const Board& board, const Piece& piece, bool trail, Meter* meter) {
  const Moves moves(board, piece);
  std::vector<int>& targets = forward_.items;
  forward_.starts.reserve(cells_.size() + 1);
  targets.reserve(std::min(most_moves, cells_.size() * piece.leaps().size()));
  for (const Cell from : cells_) {
    if (meter != nullptr && forward_.starts.size() % cells_between_looks == 0)
      meter->throw_if_exhausted();
    if (trail) {
      add_trail_moves(moves, from);
    } else {
      moves.for_each(from, 0, [&](const Move& move) { targets.push_back(node(move.to)); });
    }
    end_node();
  }
  if (trail) conditions_.finish();
  add_predecessors();
}

void MoveGraph::add_trail_moves(const Moves& moves, Cell from) {
  std::vector<int> later;
  moves.for_each_with_trail(from, [&](const TrailMove& move) {
    later.clear();
    for (const Cell passed : move.clear) later.push_back(node(passed));
    forward_.items.push_back(node(move.to));
    conditions_.add_way(node(move.to), later, move.hurdle ? node(*move.hurdle) : Graph::none);
  });
  conditions_.end_node();
}

// The targets since the last call are one node's.
void MoveGraph::end_node() {
  std::vector<int>& targets = forward_.items;
  const auto own = targets.begin() + forward_.starts.back();
  if (!std::is_sorted(own, targets.end())) std::sort(own, targets.end());
  targets.erase(std::unique(own, targets.end()), targets.end());
  if (targets.size() > most_moves) {
    throw Error(fmt::format("this piece and board are past the limit of {} moves", most_moves));
  }
  forward_.starts.push_back(static_cast<int>(targets.size()));
}

void MoveGraph::add_predecessors() {
  backward_ = reversed(forward_);
  two_way_ = backward_ == forward_;
  if (two_way_) backward_ = {};
}

MoveGraph::Lists MoveGraph::reversed(const Lists& lists) {
  Lists result{std::vector<int>(lists.starts.size()), std::vector<int>(lists.items.size())};
  for (const int to : lists.items) ++result.starts[to];
  std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
  for (int from = static_cast<int>(lists.starts.size()) - 2; from >= 0; --from) {
    for (const int to : lists.of(from)) result.items[--result.starts[to]] = from;
  }
  return result;
}

Path MoveGraph::cells(std::span<const int> nodes) const {
  Path path;
  path.reserve(nodes.size());
  for (const int index : nodes) path.push_back(cells_[index]);
  return path;
}

bool MoveGraph::has_move(int from, int to) const {
  const std::span<const int> targets = successors(from);
  return std::binary_search(targets.begin(), targets.end(), to);
}

std::span<const TrailCondition> MoveGraph::conditions(int from, int to) const {
  assert(has_move(from, to));
  if (!has_conditions()) return {};
  const std::span<const int> targets = successors(from);
  const auto index = std::ranges::lower_bound(targets, to) - targets.begin();
  return conditions_.of(forward_.starts[from] + static_cast<int>(index));
}

const Graph& MoveGraph::undirected() const {
  std::call_once(has_undirected_, [this] {
    std::vector<Graph::Edge> edges;
    edges.reserve(forward_.items.size() / 2);
    std::vector<int> neighbours;
    for (int from = 0; from < size(); ++from) {
      neighbours.clear();
      std::ranges::set_union(successors(from), predecessors(from), std::back_inserter(neighbours));
      for (const int to : neighbours) {
        if (from < to) edges.push_back({from, to});
      }
    }
    undirected_ = Graph(size(), std::move(edges));
  });
  return undirected_;
}

const Connectivity& MoveGraph::connectivity() const {
  std::call_once(has_connectivity_, [this] { connectivity_ = connectivity_of(undirected()); });
  return connectivity_;
}

}  // namespace leaper
