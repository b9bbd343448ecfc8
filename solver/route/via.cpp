// Between two cells that it must visit, the best route is a shortest one. So breadth-first search
// gives the distances, and what is left is the travelling salesman's problem, which Held and Karp's
// method solves exactly: the best way through a set of cells extends the best through a smaller
// set.

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

#include "rules/ends.hpp"
#include "support/bits.hpp"
#include "support/meter.hpp"

namespace leaper {
namespace {

// Twice this does not overflow.
constexpr int no_route = (1 << 30) - 1;

/// The moves to each cell to visit, and then to the target. One width lets the sums be vectorised.
using MovesTo = std::array<int, max_via_cells + 2>;

std::optional<MovesTo> moves_from(Cell start, Puzzle puzzle, const Path& via,
                                  const Limits& limits) {
  puzzle.from = start;
  const std::optional<std::vector<int>> map = distance_map(puzzle, limits);
  if (!map) return std::nullopt;
  const auto moves_to = [&](Cell cell) {
    const int moves = (*map)[puzzle.board.size().index(cell)];
    return moves < 0 ? no_route : moves;
  };
  MovesTo row{};
  std::ranges::transform(via, row.begin(), moves_to);
  if (puzzle.to) row[via.size()] = moves_to(*puzzle.to);
  return row;
}

/// `legs` has a row for each cell to visit, and then the start's. Gives their places in order, or
/// nothing if there is no route or the meter runs out.
std::optional<std::vector<int>> best_order(const std::vector<MovesTo>& legs, Meter& meter) {
  const int count = static_cast<int>(legs.size()) - 1;
  const Word all = bit(count) - 1;
  // For each set: the fewest moves that visit it all, and then go on to each place.
  std::vector<MovesTo> after(all + 1);
  after[0] = legs.back();
  for (Word set = 1; set <= all; ++set) {
    if (!meter.spend()) return std::nullopt;
    MovesTo best;
    best.fill(no_route);
    for (const int last : Bits(set)) {
      const int so_far = after[set ^ bit(last)][last];
      const MovesTo& onward = legs[last];
      for (std::size_t to = 0; to < best.size(); ++to) {
        best[to] = std::min(best[to], so_far + onward[to]);
      }
    }
    after[set] = best;
  }
  if (after[all][count] == no_route) return std::nullopt;

  std::vector<int> order(count + 1, count);
  Word set = all;
  for (int place = count - 1; place >= 0; --place) {
    const int next = order[place + 1];
    for (const int last : Bits(set)) {
      if (after[set ^ bit(last)][last] + legs[last][next] == after[set][next]) order[place] = last;
    }
    set ^= bit(order[place]);
  }
  order.pop_back();
  return order;
}

}  // namespace

PathResult shortest_route_via(const Puzzle& puzzle, const std::set<Cell>& cells,
                              const Limits& limits) {
  validate(puzzle);
  Path via(cells.begin(), cells.end());
  if (via.size() > max_via_cells) {
    throw Error(
        fmt::format("{} cells to go by are past the limit of {}", via.size(), max_via_cells));
  }
  if (!puzzle.board.blinking.empty()) {
    throw Error("a route by several cells cannot be found among blinking cells");
  }
  for (const Cell cell : via) {
    if (!puzzle.board.size().contains(cell))
      throw Error(to_string(cell) + " is off the board", cell);
  }
  Path starts = via;
  starts.push_back(start_of(puzzle));
  if (auto reason = blocked_end(puzzle)) return {Outcome::none, {}, std::move(*reason)};

  std::vector<MovesTo> legs;
  for (const Cell start : starts) {
    const std::optional<MovesTo> row = moves_from(start, puzzle, via, limits);
    if (!row) return {};
    legs.push_back(*row);
  }
  for (std::size_t place = 0; place <= via.size(); ++place) {
    if (legs.back()[place] < no_route) continue;
    const std::string name = place < via.size() ? to_string(via[place]) : "the target";
    return {Outcome::none, {}, "no moves lead from the start to " + name};
  }
  Meter meter(limits);
  const std::optional<std::vector<int>> order = best_order(legs, meter);
  if (meter.exhausted()) return {};
  if (!order) return {Outcome::none, {}, "one-way moves leave no order in which to visit them all"};

  Path stops;
  for (const int place : *order) stops.push_back(via[place]);
  if (puzzle.to) stops.push_back(*puzzle.to);
  Path route{start_of(puzzle)};
  Puzzle leg = puzzle;
  for (const Cell stop : stops) {
    leg.from = route.back();
    leg.to = stop;
    const PathResult part = shortest_route(leg, limits);
    if (part.outcome != Outcome::found) return {};
    route.insert(route.end(), part.path.begin() + 1, part.path.end());
  }
  return {Outcome::found, std::move(route)};
}

}  // namespace leaper
