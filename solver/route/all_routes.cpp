// Breadth-first search notes every move from each front into the next. Each way back along those
// from the target is a shortest route and none is a dead end, so listing takes no search.

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "leaper/route.hpp"
#include "leaper/verify.hpp"

#include "route/layered_bfs.hpp"
#include "rules/ends.hpp"

namespace leaper {
namespace {

/// A cell of a front, and the places in the front before of the cells that lead to it.
struct Reached {
  Cell cell;
  std::vector<std::uint32_t> sources;
};
using Front = std::vector<Reached>;

/// Turns the choice of sources like an odometer. Returns false if the meter ran out.
bool list_back(const std::vector<Front>& fronts, const Reached& target, Meter& meter,
               const std::function<bool(const Path&)>& on_route) {
  const std::size_t last = fronts.size() - 1;
  std::vector<const Reached*> stops(last + 1, &target);
  std::vector<std::size_t> choices(last + 1);
  Path route(last + 1, target.cell);
  for (std::size_t time = last; meter.spend(route.size());) {
    for (; time > 0; --time) {
      stops[time - 1] = &fronts[time - 1][stops[time]->sources[choices[time]]];
      route[time - 1] = stops[time - 1]->cell;
    }
    if (!on_route(route)) return true;
    for (time = 1; time <= last && ++choices[time] == stops[time]->sources.size(); ++time) {
      choices[time] = 0;
    }
    if (time > last) return true;
  }
  return false;
}

}  // namespace

bool list_shortest_routes(const Puzzle& puzzle, const std::function<bool(const Path&)>& on_route,
                          const Limits& limits) {
  validate(puzzle);
  const Cell from = start_of(puzzle);
  const Cell to = target_of(puzzle);
  const StateSpace space(puzzle);
  if (blocked_end(puzzle) || !space.is_free(from, 0)) return true;

  const Size size = puzzle.board.size();
  const auto place_of = std::make_unique_for_overwrite<std::uint32_t[]>(size.cells());
  place_of[size.index(from)] = 0;
  std::vector<Front> fronts{Front{{from}}};
  constexpr std::uint64_t bytes_per_move = 64;
  std::uint64_t bytes = 0;
  const auto add = [&](std::size_t source, Cell cell, bool first) {
    std::uint32_t& place = place_of[size.index(cell)];
    if (first) {
      place = static_cast<std::uint32_t>(fronts.back().size());
      fronts.back().push_back({cell});
    }
    std::vector<std::uint32_t>& sources = fronts.back()[place].sources;
    if (first || sources.back() != source) sources.push_back(source);
    bytes += first ? bytes_per_move : 2 * sizeof(std::uint32_t);
  };
  Meter meter(limits);
  for (LayeredBfs bfs(space, from, LayeredBfs::Report::all_moves, meter); !bfs.has_reached(to);) {
    if (fronts.back().empty()) return true;
    fronts.emplace_back();
    if (!bfs.advance(add) || bytes > limits.memory) return false;
  }
  return list_back(fronts, fronts.back()[place_of[size.index(to)]], meter, [&](const Path& route) {
    if (const auto fault = route_fault(puzzle, route)) {
      throw std::logic_error("internal error: the search gave a false route: " + *fault);
    }
    return on_route(route);
  });
}

}  // namespace leaper
