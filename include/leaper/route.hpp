#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

// A route leads from Puzzle::from to Puzzle::to, and takes no notice of clues, links, `allowed`,
// `rays` or `closed`. A puzzle that is invalid, has a trail, lacks an end that is needed or is too
// large throws Error.

enum class RouteMethod {
  /// The fastest that the rules allow.
  automatic,
  /// Plain breadth-first search.
  bfs,
  /// Iterative deepening, which is far slower: for comparison.
  deepening,
};

/// A route with the fewest moves. It makes path.size() - 1 of them.
PathResult shortest_route(const Puzzle& puzzle, const Limits& limits = {},
                          RouteMethod method = RouteMethod::automatic);

inline constexpr int max_via_cells = 18;

/// A route with the fewest moves that stands on each of `cells`, in any order. It ends on
/// Puzzle::to, if that is set. Throws Error for more than max_via_cells, or if cells blink.
PathResult shortest_route_via(const Puzzle& puzzle, const std::set<Cell>& cells,
                              const Limits& limits = {});

/// Gives each shortest route once, until `on_route` returns false. Returns false if a limit was
/// reached first.
bool list_shortest_routes(const Puzzle& puzzle, const std::function<bool(const Path&)>& on_route,
                          const Limits& limits = {});

/// How many different sequences of cells are a shortest route, in decimal; "0" if there is no
/// route. Nothing if a limit was reached first.
std::optional<std::string> count_routes(const Puzzle& puzzle, const Limits& limits = {});

/// For each cell in reading order the fewest moves from Puzzle::from, or -1 if no route leads
/// there. Nothing if a limit was reached first.
std::optional<std::vector<int>> distance_map(const Puzzle& puzzle, const Limits& limits = {});

/// The fewest moves that take a knight so many rows and columns over an endless empty board.
/// Throws Error if either is past 2 * 10^18 in size.
std::int64_t knight_distance(std::int64_t rows, std::int64_t cols);

/// Puts thieves on `count` more cells, the same for one seed on any machine. It spares the ends,
/// clues and links, arrows and their heads. Throws Error if too few cells are left, and returns
/// false if a limit was reached before all were placed.
bool scatter_thieves(Puzzle& puzzle, std::int64_t count, std::uint64_t seed,
                     const Limits& limits = {});

}  // namespace leaper
