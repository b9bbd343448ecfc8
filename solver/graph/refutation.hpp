#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "graph/problem.hpp"

namespace leaper {

/// Why there is no tour, if there is a simple reason: cells cut off, dead ends, colours, or a cell
/// that would have to be crossed twice.
std::optional<std::string> refute_by_shape(const Problem& problem);

/// The reason when no move leads from the last cell of a closed tour to its first.
std::string cannot_close(Cell last, Cell first);

/// A board on which every move changes colour. Colour 0 has no fewer cells than colour 1.
struct Colouring {
  std::int64_t cells = 0;
  std::int64_t surplus = 0;
  /// The colours of the ends that are given.
  std::optional<int> start;
  std::optional<int> target;
};

/// Why no tour can alternate between those colours, if none can.
std::optional<std::string> refute_by_colours(const Colouring& colouring, bool closed);

}  // namespace leaper
