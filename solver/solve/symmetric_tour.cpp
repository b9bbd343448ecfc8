// A motion g that maps a tour onto itself either turns it or reverses it. Both kinds are found in
// the quotient graph, whose nodes are the orbits of cells, and lifted to the board.
//
// Turned: the tour is closed, and is a path w followed by g(w), g(g(w)) and so on. That is a cycle
// of the quotient whose lift ends on g of its start, or for a quarter-turn on the inverse of that.
//
// Reversed: g is its own inverse, and the tour is g(w) backwards and then w. The halves meet in a
// cell that g fixes, or by a move from a cell to its image; a closed tour has two such joints. Any
// path of the quotient that starts, and if need be ends, on a joint lifts to such a tour.

#include "solve/symmetric_tour.hpp"

#include <algorithm>
#include <memory>

#include "leaper/error.hpp"

#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "rules/ends.hpp"
#include "solve/constructions.hpp"
#include "solve/schedule.hpp"

namespace leaper {
namespace {

Cell image_of(Cell cell, TourSymmetry symmetry, Size size) {
  const Cell opposite{size.rows - 1 - cell.row, size.cols - 1 - cell.col};
  switch (symmetry) {
    case TourSymmetry::half_turn:
      return opposite;
    case TourSymmetry::quarter_turn:
      return {cell.col, opposite.row};
    case TourSymmetry::mirror:
      return {cell.row, opposite.col};
    case TourSymmetry::flip:
      return {opposite.row, cell.col};
    case TourSymmetry::diagonal:
      return {cell.col, cell.row};
    case TourSymmetry::antidiagonal:
      return {opposite.col, opposite.row};
    case TourSymmetry::none:
      break;
  }
  return cell;
}

class SymmetricSearch {
 public:
  /// `image` maps each node, and `order` such steps bring it back.
  SymmetricSearch(const Problem& problem, Size size, std::vector<int> image, int order)
      : problem_(problem),
        graph_(*problem.graph),
        size_(size),
        image_(std::move(image)),
        order_(order),
        orbit_of_(problem.size(), Graph::none) {
    for (int node = 0; node < problem.size(); ++node) {
      if (orbit_of_[node] != Graph::none) continue;
      for (int times = 0; times < order_; ++times) orbit_of_[moved(node, times)] = orbits();
      if (image_[node] == node) fixed_.push_back(orbits());
      leaders_.push_back(node);
    }
  }

  /// Nothing if the meter runs out, and empty if there is no tour.
  std::optional<Order> run(const Query& query, Meter& meter) {
    std::vector<std::unique_ptr<Engine>> searches;
    std::optional<Problem> turned;
    std::optional<Problem> reversed;
    if (can_be_turned()) {
      const OnOrder lift = [this](const Order& cycle) { return !lift_turned(cycle); };
      if (orbits() == 1) {
        lift({0});
      } else {
        searches.push_back(make_schedule(turned.emplace(turned_problem()), query, meter, lift));
      }
    }
    if (order_ == 2 && std::ssize(fixed_) <= (problem_.closed ? 2 : 1)) {
      searches.push_back(make_schedule(reversed.emplace(reversed_problem()), query, meter,
                                       [this](const Order& path) { return !lift_reversed(path); }));
    }
    bool is_proof = true;
    while (tour_.empty() && !searches.empty() && meter.spend()) {
      std::erase_if(searches, [&](const std::unique_ptr<Engine>& search) {
        const Engine::State state = tour_.empty() ? search->run(1) : Engine::State::paused;
        is_proof = is_proof && state != Engine::State::retired;
        return state != Engine::State::paused;
      });
    }
    const bool is_known = !tour_.empty() || (searches.empty() && is_proof);
    searches.clear();  // Before their problems go.
    return is_known ? std::optional(tour_) : std::nullopt;
  }

 private:
  int orbits() const { return static_cast<int>(leaders_.size()); }
  int moved(int node, int times) const {
    return times % order_ == 0 ? node : moved(image_[node], times - 1);
  }
  /// Whether it is a move, and so are all its images.
  bool joins(int a, int b) const {
    for (int times = 0; times < order_; ++times) {
      if (!graph_.has_move(moved(a, times), moved(b, times))) return false;
    }
    return true;
  }

  // Where every move changes colour, the length of w decides the colour of its start's image.
  bool can_be_turned() const {
    if (!problem_.closed || !fixed_.empty()) return false;
    const Connectivity& shape = graph_.connectivity();
    return shape.colours.empty() || (shape.colours[0] ^ shape.colours[image_[0]]) == orbits() % 2;
  }

  std::vector<std::vector<int>> quotient_moves() const {
    std::vector<std::vector<int>> moves(orbits());
    for (int orbit = 0; orbit < orbits(); ++orbit) {
      for (const int next : graph_.successors(leaders_[orbit])) {
        if (orbit_of_[next] == orbit || !joins(leaders_[orbit], next)) continue;
        moves[orbit].push_back(orbit_of_[next]);
      }
    }
    return moves;
  }

  /// Nodes beyond the orbits stand on no cell of their own.
  Problem problem_of(const std::vector<std::vector<int>>& moves) const {
    Path cells = graph_.cells(leaders_);
    cells.resize(moves.size(), graph_.cell(0));
    return Problem(std::make_shared<const MoveGraph>(size_, std::move(cells), moves));
  }

  Problem turned_problem() const {
    Problem quotient = problem_of(quotient_moves());
    quotient.closed = true;
    quotient.clues[0] = 0;
    return quotient;
  }

  // An extra node before the path, and for a closed tour one after it, is joined to the joints.
  Problem reversed_problem() const {
    std::vector<std::vector<int>> moves = quotient_moves();
    const int ends = problem_.closed ? 2 : 1;
    moves.resize(orbits() + ends);
    for (int end = 0; end < ends; ++end) {
      for (int orbit = 0; orbit < orbits(); ++orbit) {
        const int node = leaders_[orbit];
        if (end < std::ssize(fixed_) ? orbit != fixed_[end] : !joins(node, image_[node])) continue;
        moves[orbit].push_back(orbits() + end);
        moves[orbits() + end].push_back(orbit);
      }
    }
    Problem quotient = problem_of(moves);
    quotient.clues[orbits()] = 0;
    const std::optional<int> end = problem_.from ? problem_.from : problem_.to;
    if (problem_.closed) {
      quotient.clues.back() = quotient.size() - 1;
    } else if (end) {
      quotient.clues[orbit_of_[*end]] = quotient.size() - 1;
    }
    return quotient;
  }

  /// A path with a node in each of the orbits, from the first one's leader to `last`. Two orbits
  /// may be joined in several ways, so it follows them all. Empty if there is none.
  Order lifted(const Order& orbits, int last) const {
    std::vector<std::vector<int>> reached{{leaders_[orbits.front()]}};
    for (const int orbit : std::span(orbits).subspan(1)) {
      std::vector<int> nodes;
      for (int times = 0; times < order_; ++times) {
        const int node = moved(leaders_[orbit], times);
        const auto leads_here = [&](int before) { return joins(before, node); };
        if (std::ranges::any_of(reached.back(), leads_here)) nodes.push_back(node);
      }
      reached.push_back(std::move(nodes));
    }
    if (std::ranges::count(reached.back(), last) == 0) return {};
    Order path(orbits.size(), last);
    for (std::size_t place = path.size() - 1; place > 0; --place) {
      path[place - 1] = *std::ranges::find_if(reached[place - 1],
                                              [&](int node) { return joins(node, path[place]); });
    }
    return path;
  }

  bool lift_turned(Order cycle) {
    cycle.push_back(cycle.front());
    for (const int turn : {1, order_ - 1}) {
      const Order part = lifted(cycle, moved(leaders_[cycle.front()], turn));
      if (part.empty()) continue;
      for (int place = 0; place < problem_.size(); ++place) {
        tour_.push_back(moved(part[place % orbits()], place / orbits() * turn));
      }
      return true;
    }
    return false;
  }

  bool lift_reversed(const Order& path) {
    const Order inner(path.begin() + 1, path.begin() + 1 + orbits());
    Order half = lifted(inner, leaders_[inner.back()]);
    if (half.empty()) half = lifted(inner, image_[leaders_[inner.back()]]);
    for (const int node : half) {
      if (image_[node] != node) tour_.push_back(image_[node]);
    }
    std::ranges::reverse(tour_);
    tour_.insert(tour_.end(), half.begin(), half.end());
    return true;
  }

  const Problem& problem_;
  const MoveGraph& graph_;
  Size size_;
  std::vector<int> image_;
  int order_;
  std::vector<int> orbit_of_;
  /// For each orbit its least node.
  std::vector<int> leaders_;
  /// The orbits of one node.
  std::vector<int> fixed_;
  Order tour_;
};

void require_symmetry_possible(const Puzzle& puzzle, TourSymmetry symmetry) {
  const bool transposes = symmetry == TourSymmetry::quarter_turn ||
                          symmetry == TourSymmetry::diagonal ||
                          symmetry == TourSymmetry::antidiagonal;
  if (puzzle.board.shape == Shape::hex) throw Error("a symmetric tour needs square cells, not hex");
  if (transposes && puzzle.board.rows() != puzzle.board.cols()) {
    throw Error("that symmetry needs a square board");
  }
  if (puzzle.closed && puzzle.from && puzzle.to) {
    throw Error("a closed symmetric tour can be given its start or its end, but not both");
  }
}

/// Turns or reverses a tour so that it has the ends that are given.
void meet_ends(const Problem& problem, Order& tour) {
  if (problem.closed && problem.from) {
    std::rotate(tour.begin(), std::ranges::find(tour, *problem.from), tour.end());
  } else if (problem.closed && problem.to) {
    std::rotate(tour.begin(), std::ranges::find(tour, *problem.to) + 1, tour.end());
  } else if (problem.from == tour.back() || problem.to == tour.front()) {
    std::ranges::reverse(tour);
  }
}

}  // namespace

PathResult symmetric_tour(const Puzzle& puzzle, const TourOptions& options, Meter& meter) try {
  const auto none = [](std::string reason) {
    return PathResult{Outcome::none, {}, std::move(reason)};
  };
  require_symmetry_possible(puzzle, options.symmetry);
  if (auto reason = misplaced_end(puzzle)) return none(*reason);
  const Problem problem = compile_any_size(puzzle, travelling_piece(puzzle), &meter);
  require_blank_board(puzzle, problem, "a symmetric tour");
  const MoveGraph& graph = *problem.graph;
  if (!graph.two_way()) throw Error("a symmetric tour needs moves that can all be made backwards");

  std::vector<int> image;
  for (int node = 0; node < graph.size(); ++node) {
    const Cell cell = graph.cell(node);
    image.push_back(graph.node(image_of(cell, options.symmetry, puzzle.board.size())));
    if (image.back() == Graph::none) return none(to_string(cell) + " has no open counterpart");
  }
  if (std::ranges::is_sorted(image)) return find_tour(puzzle, meter.limits(), {options.seed});
  if (auto reason = refute_by_shape(problem)) return none(*reason);
  if (!problem.closed && problem.from && problem.to && image[*problem.from] != problem.to) {
    return none("the ends of a symmetric tour are each other's counterparts");
  }
  const int order = options.symmetry == TourSymmetry::quarter_turn ? 4 : 2;
  const std::optional<int> end = problem.from ? problem.from : problem.to;
  std::optional<Order> tour = Order();
  if (problem.closed || !end || image[*end] != *end) {
    tour = SymmetricSearch(problem, puzzle.board.size(), std::move(image), order)
               .run({.on_one_thread = true, .seed = options.seed}, meter);
  }
  if (!tour) return {};
  if (tour->empty()) return none("no tour has that symmetry");
  meet_ends(problem, *tour);
  return {Outcome::found, graph.cells(*tour)};
} catch (const Stopped&) {
  return {};
}

}  // namespace leaper
