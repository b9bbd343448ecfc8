// Two beginnings of a solution that have visited the same cells and stand on the same cell can be
// finished in the same ways, so they are counted together. Unlike a frontier, such a state knows
// which number comes next, so it can honour any clue; and clues keep the states few.

#include "count/subsets.hpp"

#include <bit>
#include <bitset>
#include <optional>

#include "count/sweep.hpp"

namespace leaper {
namespace {

template <int words>
class SubsetRules {
 public:
  using Cells = std::bitset<64 * words>;
  /// The cells not yet visited, and where the piece stands.
  struct Position {
    Cells unvisited;
    std::uint64_t at = 0;
  };
  using State = typename Sweep<words + 1>::State;

  SubsetRules(const TourProblem& itinerary, Which which)
      : size_(itinerary.size()), closed_(itinerary.problem.closed), nodes_(size_), places_(size_) {
    const Problem& problem = itinerary.problem;
    for (int node = 0; node < size_; ++node) {
      all_.set(node);
      for (const Graph::Arc& arc : itinerary.moves().undirected().arcs(node))
        nodes_[node].contacts.set(arc.to);
      for (const int to : itinerary.moves().successors(node)) {
        nodes_[node].moves[to] = which == Which::all || itinerary.moves().has_move(to, node);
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
    place_clues(itinerary);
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
    if (closed_ && number == size_ - 1) may_be_linked |= places_[0];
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
      emit(std::bit_cast<State>(Position{left, static_cast<std::uint64_t>(node)}));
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

  /// A closed tour is renumbered to start on a clue, so that its start is known.
  void place_clues(const TourProblem& itinerary) {
    std::vector<int> clues = itinerary.problem.clues;
    if (itinerary.first != Graph::none) clues[itinerary.first] = 0;
    if (itinerary.last != Graph::none) clues[itinerary.last] = size_ - 1;
    const bool renumber = closed_ && itinerary.first == Graph::none;
    const int shift = renumber ? size_ - *std::max_element(clues.begin(), clues.end()) : 0;
    Cells blanks;
    for (int node = 0; node < size_; ++node) blanks[node] = clues[node] == Problem::blank;
    places_.assign(size_, blanks);
    for (int node = 0; node < size_; ++node) {
      if (!blanks[node]) places_[(clues[node] + shift) % size_] = Cells().set(node);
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

  int size_;
  bool closed_;
  Cells all_;
  std::vector<Node> nodes_;
  /// For each number: where it can stand, and where any later number can.
  std::vector<Cells> places_;
  std::vector<Cells> later_places_;
};

template <int words>
Tally sweep_subsets(const TourProblem& itinerary, Which which, Shard shard, std::uint64_t memory,
                    Meter& meter) {
  const SubsetRules<words> rules(itinerary, which);
  const auto expand = [&](int number, const auto& state, const auto& emit) {
    rules.expand(number, state, emit);
  };
  return Sweep<words + 1>(rules.start(), memory, meter).run(itinerary.size(), expand, shard);
}

}  // namespace

Tally count_by_subsets(const TourProblem& itinerary, Which which, Shard shard, std::uint64_t memory,
                       Meter& meter) {
  const auto sweep =
      itinerary.size() <= 64 ? sweep_subsets<1> : sweep_subsets<most_subset_cells / 64>;
  return sweep(itinerary, which, shard, memory, meter);
}

}  // namespace leaper
