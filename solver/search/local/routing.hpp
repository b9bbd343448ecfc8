#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "search/model.hpp"
#include "support/random.hpp"

namespace leaper::search {

/// A draft of the path, as a strand of moves from each clue to the next. Strands may share
/// cells and leave others empty, and may be too short, but never too long.
class Routing {
 public:
  struct Strand {
    /// With both ends, which never move.
    std::vector<int> cells;
    /// Between numbers it must make just this many. Between waypoints it may make fewer.
    int most_moves = 0;

    int moves() const { return static_cast<int>(cells.size()) - 1; }
    int shortfall() const { return most_moves - moves(); }
  };

  /// Each strand starts by a shortest way. The model must be possible, and outlive this.
  explicit Routing(const Model& model);

  /// Whether every strand found a way. If not, there is no solution, and nothing else is valid.
  bool possible() const { return possible_; }
  const std::vector<Strand>& strands() const { return strands_; }
  /// How many times the strands visit a cell.
  int visits(int cell) const { return visits_[cell]; }
  const std::vector<int>& successors(int cell) const { return successors_[cell]; }
  /// Each cell's number, if every cell is visited once.
  std::vector<int> numbers() const;

  /// What a strand pays for a cell: the rent, and the fine for each visit that it already has.
  struct Price {
    int rent = 0;
    int fine = 0;
  };
  /// A part of a strand: the cells strictly between two of its places.
  struct Window {
    int strand = 0;
    int from = 0;
    int to = 0;
  };
  /// Gives the window the cheapest way that can be found, each cell being worth `reward` to it.
  /// Returns how many steps that took.
  int reroute(Window window, const std::vector<Price>& prices, int reward, Random& random);

 private:
  static constexpr int none = -1;
  static constexpr int far = std::numeric_limits<int>::max();

  // A way from the start of the window, as its last cell and the way before that.
  struct Way {
    int cell = 0;
    int before = none;
    int cost = 0;
    Word marks = 0;
  };
  // What the latest rerouting knows of a cell.
  struct Spot {
    int distance = far;  // To the end of the window.
    int cost = 0;
    int way = none;  // The cheapest that ends here, among those of the present length.
    Word mark = 0;
  };

  void join_cells();
  std::vector<Strand> bare_strands() const;
  bool lay_shortest(Strand& strand);
  void survey(int end, int most_moves);
  std::optional<int> cheapest_way(int start, int end, int most_moves, int cost_to_beat);
  void extend(int way, int cell);
  int lay_way(int way, Window window);

  const Model& model_;
  std::vector<std::vector<int>> successors_;
  std::vector<std::vector<int>> predecessors_;
  std::vector<char> pinned_;
  std::vector<Strand> strands_;
  std::vector<int> visits_;
  bool possible_ = true;

  std::vector<Spot> spots_;
  std::vector<int> surveyed_;
  std::vector<Way> ways_;
};

}  // namespace leaper::search
