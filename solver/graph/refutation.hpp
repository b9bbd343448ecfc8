#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "graph/edge_choices.hpp"
#include "graph/problem.hpp"
#include "support/meter.hpp"

namespace leaper {

// Clause learning needs exponential time for anything that rests on counting, such as colours.
// These arguments take polynomial time. Most ignore a trail's conditions, which only adds moves.

/// Why a problem has no solution, in one line fit to show to a user. Empty if nothing was proved.
using Refutation = std::optional<std::string>;

/// The arguments that take about linear time: components, dead ends, colours, cut vertices, four
/// rows, the distances between clues, paths that would cross, and the regions that they fence off.
Refutation refute_by_shape(const Problem& problem);

/// The dearer ones: matching cells with numbers, and each cell with two neighbours. Call it only if
/// refute_by_shape() found nothing.
Refutation refute_by_matching(const Problem& problem, Meter& meter);
/// The two steps of the latter, for a caller that keeps the edges which they decide.
Refutation refute_by_forced_edges(EdgeChoices& choices, const std::vector<int>& required);
Refutation refute_by_shortage(EdgeChoices& choices, Meter& meter);

/// Whether a search has done so much work that refute_by_matching() would add little to it.
bool is_time_for_matching(const Problem& problem, std::uint64_t work);

/// The simple reason, if any, after a search has spent `meter` to show that there is no solution.
std::string reason_for_none(const Problem& problem, const Meter& meter);

// For boards too large to have a graph:

/// The reason when no move leads from the last cell of a closed tour to its first.
std::string cannot_close(Cell last, Cell first);
/// The reason when a knight on four rows, or columns, must close its tour or end on an inner one.
std::string cannot_alternate(bool rows, bool closed);

/// A board on which every move changes colour. Colour 0 has no fewer cells than colour 1.
struct Colouring {
  std::int64_t cells = 0;
  std::int64_t surplus = 0;
  /// The colours of the ends that are given.
  std::optional<int> start;
  std::optional<int> target;
};

/// Why no tour can alternate between those colours, if none can.
Refutation refute_by_colours(const Colouring& colouring, bool closed);

}  // namespace leaper
