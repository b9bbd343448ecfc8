#pragma once

#include <cstdint>
#include <vector>

#include "search/bitsliced/edge_chooser.hpp"

namespace leaper::search::bitsliced {

/// Search nodes that wait to be propagated. The last is the next to be taken.
struct Nodes {
  /// The decision that made a node, if one did.
  struct Origin {
    int edge = EdgeChooser::no_edge;
    bool used = false;
    int parent_size = 0;
  };

  int size() const { return static_cast<int>(origins.size()); }

  void push(const std::vector<Word>& row) {
    rows.resize(origins.size() * row.size());
    rows.insert(rows.end(), row.begin(), row.end());
    origins.emplace_back();
  }

  std::vector<Origin> origins;
  /// A row for each, and then perhaps spare room.
  std::vector<Word> rows;
};

/// A node near the root, which is worth splitting with care.
struct Cube {
  int size = 0;
  std::vector<Word> row;
};

/// What one thread needs to expand nodes.
class Worker {
 public:
  /// `layout` must outlive this.
  explicit Worker(const Layout& layout)
      : layout_(layout),
        batch_(layout),
        chooser_(layout),
        rows_(lane_count * layout.root_row.size()) {}

  /// Moves the last `count` nodes into the lanes.
  void take(Nodes& nodes, int count);
  /// Propagates them, and chooses their edges.
  void expand();
  /// Adds two children for each that has an open edge, and the solution of each that is one.
  void give(Nodes& nodes, std::vector<Order>& solutions);

  /// Shares the lanes among some cubes, to try several edges of each both ways, and splits each on
  /// its best. Returns the parts that do not fail. Every cube must have an open edge.
  std::vector<Cube> look_ahead(const std::vector<Cube>& cubes);

 private:
  void split(const Cube& cube, int first_lane, int end_lane, std::vector<Cube>& parts);

  const Layout& layout_;
  Batch batch_;
  EdgeChooser chooser_;
  std::vector<Nodes::Origin> origins_;
  std::array<int, lane_count> choices_{};
  std::vector<int> lanes_;
  std::vector<Word> rows_;
};

}  // namespace leaper::search::bitsliced
