#include <memory>

#include "route/flood.hpp"
#include "route/searches.hpp"

namespace leaper {

PathResult breadth_first_route(const Timetable& timetable, Cell from, Cell to, Meter& meter) {
  const Size size = timetable.size();
  // Left unwritten, so that the states that are never reached take no memory.
  const auto came_from = std::make_unique_for_overwrite<std::int32_t[]>(timetable.states());
  Flood flood(timetable, from, Flood::Report::first_moves, meter);
  while (!flood.has_reached(to)) {
    if (flood.front().empty()) return {Outcome::none};
    std::int32_t* const next_came_from = &came_from[timetable.first_state(flood.time() + 1)];
    const auto remember = [&](std::size_t place, Cell cell, bool) {
      next_came_from[size.index(cell)] =
          static_cast<std::int32_t>(size.index(flood.front()[place]));
    };
    if (!flood.advance(remember)) return {Outcome::unknown};
  }

  Path path(flood.time() + 1, to);
  for (int time = flood.time(); time > 0; --time) {
    path[time - 1] = size.cell(came_from[timetable.first_state(time) + size.index(path[time])]);
  }
  return {Outcome::found, std::move(path)};
}

}  // namespace leaper
