#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "graph/breadth_first.hpp"
#include "graph/cycle_reduction.hpp"

namespace leaper::search {

/// A draft of the tour, as a strand of moves from each clue to the next. Strands may share cells,
/// leave others empty, miss links and be too short, but are never too long.
///
/// Its cells are the problem's nodes, and then the imaginary anchor, on which free ends stop.
class Routing {
 public:
  struct Strand {
    int moves() const { return static_cast<int>(cells.size()) - 1; }
    int shortfall() const { return most_moves - moves(); }

    /// With both ends, which never move.
    std::vector<int> cells;
    /// Between numbers it must make just this many. Between waypoints it may make fewer.
    int most_moves = 0;
  };
  /// A part of a strand: the cells strictly between two of its places.
  struct Window {
    int strand = 0;
    int from = 0;
    int to = 0;
  };
  /// A link as one of its cells sees it.
  struct Partner {
    int cell = Graph::none;
    int link = 0;
  };

  /// Each strand starts by a shortest way. The arguments must outlive this.
  Routing(const Problem& problem, const CycleReduction& reduction);

  /// Whether every strand found a way. If not, there is no solution, and nothing else is valid.
  bool possible() const { return possible_; }
  const MoveGraph& graph() const { return *problem_.graph; }
  int anchor() const { return graph().size(); }
  const std::vector<Strand>& strands() const { return strands_; }
  bool has_free_end(int strand) const {
    return strands_[strand].cells.front() == anchor() || strands_[strand].cells.back() == anchor();
  }
  /// If not, the strands lie between waypoints, and may have any length.
  bool has_exact_lengths() const { return problem_.waypoints.size() <= 2; }
  /// Whether a cell is the end of a strand, and so closed to the others.
  bool is_pinned(int cell) const { return pinned_[cell] != 0; }

  /// The strands that pass through a cell or start on it, once for each visit.
  std::span<const int> visitors(int cell) const {
    return {visitors_[cell].data(), visitors_[cell].size()};
  }
  int visits(int cell) const { return visits_[cell]; }
  bool shares_any(std::span<const int> cells) const {
    return std::ranges::any_of(cells, [&](int cell) { return visits_[cell] > 1; });
  }
  const std::array<Partner, 2>& partners(int cell) const { return partners_[cell]; }
  /// The link between two cells, or Graph::none.
  int link_between(int a, int b) const {
    const auto& [one, other] = partners_[a];
    return one.cell == b ? one.link : other.cell == b ? other.link : Graph::none;
  }
  bool takes_link(int link) const { return link_uses_[link] > 0; }
  /// The cells that are not visited just once, in no order.
  const std::vector<int>& faults();

  std::span<const int> cells_of(Window window) const {
    return std::span(strands_[window.strand].cells)
        .subspan(window.from, window.to - window.from + 1);
  }
  /// Puts `cells` between the window's ends.
  void replace(Window window, std::span<const int> cells);
  /// Lays each strand by a shortest way again.
  void restart();
  /// Makes the draft a solution of the problem.
  void adopt(const Order& solution);
  /// The solution, if there is no fault and every link is taken.
  Order order() const;

 private:
  void add_links();
  void add_bare_strands();
  bool lay_shortest(int strand, BreadthFirst& search);
  void count(Window window, int change);

  const Problem& problem_;
  const CycleReduction& reduction_;
  std::vector<Strand> strands_;
  std::vector<char> pinned_;
  std::vector<int> visits_;
  std::vector<boost::container::small_vector<int, 2>> visitors_;
  std::vector<std::array<Partner, 2>> partners_;
  std::vector<int> link_uses_;
  /// Every fault, and some cells that have been mended since.
  std::vector<int> faults_;
  std::vector<char> listed_;
  bool possible_ = true;
};

}  // namespace leaper::search
