#pragma once

// A "leg" is the part of the path from one waypoint to the next. It has the rank of the first.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "graph/breadth_first.hpp"
#include "logic/notes.hpp"

namespace leaper::logic {

/// Whether a leg has a route that passes no other waypoint and takes none of the `closed` ways.
bool has_route(const Notes& notes, int leg, std::span<const int> closed, BreadthFirst& search);

/// Why the legs cannot all be drawn.
struct Blockage {
  int leg = none;
  /// If it would have to cross another leg: the nodes of a face round which their ends alternate,
  /// and those four ends in order. If it has no route at all, `face` is empty.
  std::vector<int> face;
  std::array<int, 4> ends{};
};

/// What goes wrong if the `closed` ways are cut. It lists both ways of each edge. The puzzle is
/// planar, and nothing false is written in the notes.
std::optional<Blockage> blockage_without(const Notes& notes, std::span<const int> closed,
                                         BreadthFirst& search);

}  // namespace leaper::logic
