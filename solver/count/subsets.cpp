// Two beginnings of a solution that have visited the same cells and stand on the same cell can be
// finished in the same ways, so they are counted together. Unlike a frontier, such a state knows
// which number comes next, and which cells came before, so it can honour any clue and a trail; and
// clues keep the states few.

#include "count/subsets.hpp"

#include <bit>
#include <bitset>
#include <optional>

#include "count/layer.hpp"
#include "graph/allowed_numbers.hpp"

namespace leaper {
namespace {

template <int words>
class SubsetRules {
 public:
  using Cells = std::bitset<64 * words>;
  /// The cells not yet visited, where the piece stands and, on a closed board, where it started.
  struct Position {
    Cells unvisited;
    std::uint32_t at = 0;
    std::uint32_t start = 0;
  };
  using State = typename Layer<words + 1>::State;

  SubsetRules(const TourProblem& tour, Which which)
      : moves_(tour.moves()),
        size_(tour.size()),
        closed_(tour.problem.closed),
        nodes_(size_),
        places_(size_) {
    const Problem& problem = tour.problem;
    for (int node = 0; node < size_; ++node) {
      all_.set(node);
      for (const Graph::Arc& arc : tour.moves().undirected().arcs(node))
        nodes_[node].contacts.set(arc.to);
      for (const int to : tour.moves().successors(node)) {
        nodes_[node].moves[to] = which == Which::all || tour.moves().has_move(to, node);
      }
    }
    for (const auto& [a, b] : problem.links) {
      nodes_[a].links.set(b);
      nodes_[b].links.set(a);
    }
    for (std::size_t at = 1; at < problem.waypoints.size(); ++at) {
      nodes_[problem.waypoints[at]].earlier.set(problem.waypoints[at - 1]);
    }
    // Of a cycle's two directions from node 0, one comes to node 1 before node 2.
    if (which == Which::reversible_once) nodes_[2].earlier.set(1);
    place_clues(tour);
    narrow_places();
  }

  State start() const { return std::bit_cast<State>(Position{all_}); }

  /// Emits the states in which one more cell, the `number`th from 0, has been visited.
  template <typename Emit>
  void expand(int number, const State& state, const Emit& emit) const {
    const auto position = std::bit_cast<Position>(state);
    const Cells& unvisited = position.unvisited;
    Cells choices = unvisited & places_[number];
    Cells may_be_linked;
    if (number > 0) {
      const Node& here = nodes_[position.at];
      const Cells due = here.links & unvisited;
      choices &= here.moves;
      if (due.any() && !(closed_ && number == 1)) choices &= due;
      may_be_linked.set(position.at);
    }
    const bool closes = closed_ && number == size_ - 1;
    if (closes) may_be_linked.set(position.start);
    if (moves_.has_conditions() && number > 0) choices = permitted(choices, position);
    if (choices.none()) return;

    int any_choice = 0;
    for_each(choices, [&](int node) { any_choice = node; });
    const std::optional<Cells> dead_ends = dead_ends_of(unvisited, any_choice);
    if (!dead_ends) return;
    for_each(choices, [&](int node) {
      const Cells left = Cells(unvisited).reset(node);
      const Cells ends = *dead_ends & left;
      const Cells faults = (nodes_[node].earlier & left) | (left & ~later_places_[number]) |
                           (nodes_[node].links & ~unvisited & ~may_be_linked) |
                           (ends & ~places_.back());
      if (faults.any() || (ends.any() && ends.count() > 1)) return;
      const auto at = static_cast<std::uint32_t>(node);
      const std::uint32_t start = closed_ && number == 0 ? at : position.start;
      if (closes && !moves_.can_move(node, start, [&](int other) { return other != node; })) return;
      emit(std::bit_cast<State>(Position{left, at, start}));
    });
  }

 private:
  struct Node {
    Cells moves;
    Cells contacts;
    Cells links;
    /// The cells that must be visited before it.
    Cells earlier;
  };

  template <typename Visit>
  static void for_each(const Cells& cells, Visit visit) {
    for (int word = 0; word < words; ++word) {
      std::uint64_t left = (cells >> 64 * word & Cells(~std::uint64_t{0})).to_ullong();
      for (; left != 0; left &= left - 1) visit(64 * word + std::countr_zero(left));
    }
  }

  /// Those of `choices` to which the trail permits a move.
  Cells permitted(const Cells& choices, const Position& position) const {
    const int from = static_cast<int>(position.at);
    const auto is_earlier = [&](int node) { return !position.unvisited[node] && node != from; };
    Cells kept;
    for_each(choices, [&](int node) { kept[node] = moves_.can_move(from, node, is_earlier); });
    return kept;
  }

  /// Those of `cells` that have at most one neighbour among them. Nothing if they are in pieces.
  std::optional<Cells> dead_ends_of(const Cells& cells, int one_of_them) const {
    Cells once;
    Cells twice;
    Cells reached;
    for (Cells fresh = Cells().set(one_of_them); fresh.any(); fresh = once & cells & ~reached) {
      reached |= fresh;
      for_each(fresh, [&](int node) {
        twice |= once & nodes_[node].contacts;
        once |= nodes_[node].contacts;
      });
    }
    return reached == cells ? std::optional(cells & ~twice) : std::nullopt;
  }

  /// Where it may be, a closed tour is renumbered to start on a clue, so that all have one start.
  void place_clues(const TourProblem& tour) {
    std::vector<int> clues = tour.problem.clues;
    if (tour.first != Graph::none) clues[tour.first] = 0;
    if (tour.last != Graph::none) clues[tour.last] = size_ - 1;
    const bool renumber = closed_ && tour.first == Graph::none && tour.problem.can_renumber();
    const int shift = renumber ? size_ - *std::max_element(clues.begin(), clues.end()) : 0;
    Cells blanks;
    for (int node = 0; node < size_; ++node) blanks[node] = clues[node] == Problem::blank;
    places_.assign(size_, blanks);
    for (int node = 0; node < size_; ++node) {
      if (!blanks[node]) places_[(clues[node] + shift) % size_] = Cells().set(node);
    }
    const AllowedNumbers allowed(tour.problem);
    for (int number = 0; number < size_ && !allowed.empty(); ++number) {
      for (int node = 0; node < size_; ++node) {
        if (!allowed.allows(node, number)) places_[number].reset(node);
      }
    }
  }

  /// Keeps for each number the cells from which moves lead on through all the later clues.
  void narrow_places() {
    later_places_.assign(size_, {});
    for (int number = size_ - (closed_ ? 1 : 2); number >= 0; --number) {
      const Cells next = places_[(number + 1) % size_];
      for (int node = 0; node < size_; ++node) {
        if ((nodes_[node].moves & next).none()) places_[number].reset(node);
      }
    }
    for (int number = 1; number < size_; ++number) {
      Cells reached;
      for_each(places_[number - 1], [&](int node) { reached |= nodes_[node].moves; });
      places_[number] &= reached;
    }
    for (int number = size_ - 2; number >= 0; --number) {
      later_places_[number] = later_places_[number + 1] | places_[number + 1];
    }
  }

  const MoveGraph& moves_;
  int size_;
  bool closed_;
  Cells all_;
  std::vector<Node> nodes_;
  /// For each number: where it can stand, and where any later number can.
  std::vector<Cells> places_;
  std::vector<Cells> later_places_;
};

template <int words>
Tally count_subsets(const TourProblem& tour, Which which, Shard shard, std::uint64_t memory,
                    Meter& meter) {
  const SubsetRules<words> rules(tour, which);
  const auto expand = [&](int number, const auto& state, const auto& emit) {
    rules.expand(number, state, emit);
  };
  return count_in_layers<words + 1>(rules.start(), tour.size(), expand, shard, memory, meter);
}

}  // namespace

Tally count_by_subsets(const TourProblem& tour, Which which, Shard shard, std::uint64_t memory,
                       Meter& meter) {
  const auto count = tour.size() <= 64 ? count_subsets<1> : count_subsets<most_subset_cells / 64>;
  return count(tour, which, shard, memory, meter);
}

}  // namespace leaper
