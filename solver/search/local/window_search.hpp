#pragma once

#include <vector>

#include "graph/breadth_first.hpp"
#include "search/local/routing.hpp"
#include "support/bits.hpp"
#include "support/random.hpp"

namespace leaper::search {

/// What a strand pays. Costs are whole numbers, so that every machine makes the same moves.
struct Prices {
  struct OfCell {
    /// For using the cell: the history cost.
    int history = 0;
    /// For each visit that the cell already has: the congestion cost.
    int congestion = 0;
  };

  std::vector<OfCell> cells;
  /// For each link, the cost of passing through one of its cells without taking it.
  std::vector<int> links;
  /// For each cell, a cost that falls with its distance from a strand that is short. Strands leave
  /// the dearer cells empty, so empty cells drift to where they are wanted.
  std::vector<int> gradient;
};

/// Finds cheap ways through the windows of a routing.
class WindowSearch {
 public:
  /// The arguments must outlive this.
  WindowSearch(Routing& routing, const Prices& prices, Random& random);

  /// Gives the window the cheapest way that can be found, each cell being worth `reward` to it. At
  /// most one of its ends may be the anchor. Returns how many steps that took.
  int reroute(Routing::Window window, int reward);
  /// Gives a whole strand the cheapest way of any length, if that is not too long for it.
  /// Neither of its ends may be the anchor. Returns how many steps that took.
  int reroute_taut(int strand);

 private:
  static constexpr int none = -1;

  /// A way from the start of the window, as its last cell and the way before that.
  struct Way {
    int cell = 0;
    int before = none;
    int cost = 0;
    Word marks = 0;
  };
  /// What the present search knows of a cell.
  struct Spot {
    int search = 0;
    int cost = 0;
    /// The cheapest way that ends here, among those of the present length.
    int way = none;
    /// The visits that the window's old way makes.
    int own_visits = 0;
    Word mark = 0;
  };

  std::span<const int> ahead(int cell) const {
    return backwards_ ? graph_.predecessors(cell) : graph_.successors(cell);
  }
  Spot& priced(int cell);
  int link_refund(int from, int to) const;
  int old_cost();
  void survey(int end, int most_moves);
  int cheapest_way(int end, int most_moves, int cost_to_beat);
  void extend(int way, int cell);

  Routing& routing_;
  const MoveGraph& graph_;
  const Prices& prices_;
  Random& random_;
  BreadthFirst to_end_;
  std::vector<Spot> spots_;
  std::vector<Way> ways_;
  std::vector<int> cells_;
  int searches_ = 0;
  int marks_ = 0;
  int reward_ = 0;
  /// The gradient at the middle of the window.
  int level_ = 0;
  /// A window that starts on the anchor is searched from its other end.
  bool backwards_ = false;
};

}  // namespace leaper::search
