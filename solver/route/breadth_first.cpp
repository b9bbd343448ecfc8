#include <memory>

#include "route/layered_bfs.hpp"
#include "route/searches.hpp"

namespace leaper {

PathResult breadth_first_route(const StateSpace& space, Cell from, Cell to, Meter& meter) {
  const Size size = space.size();
  // Left unwritten, so that the states that are never reached take no memory.
  const auto came_from = std::make_unique_for_overwrite<std::int32_t[]>(space.states());
  LayeredBfs bfs(space, from, LayeredBfs::Report::first_moves, meter);
  while (!bfs.has_reached(to)) {
    if (bfs.front().empty()) return {Outcome::none};
    std::int32_t* const next_came_from = &came_from[space.first_state(bfs.time() + 1)];
    const auto remember = [&](std::size_t place, Cell cell, bool) {
      next_came_from[size.index(cell)] = static_cast<std::int32_t>(size.index(bfs.front()[place]));
    };
    if (!bfs.advance(remember)) return {Outcome::unknown};
  }

  Path path(bfs.time() + 1, to);
  for (int time = bfs.time(); time > 0; --time) {
    path[time - 1] = size.cell(came_from[space.first_state(time) + size.index(path[time])]);
  }
  return {Outcome::found, std::move(path)};
}

}  // namespace leaper
