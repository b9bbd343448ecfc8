// Iterative deepening: depth-first search to 1 move, then to 2, and so on. Each round notes the
// states it meets at its full depth, so later rounds enter a state only once and only at its true
// distance. A round that meets no new state proves that there is no route.

#include <unordered_map>

#include "route/searches.hpp"

namespace leaper {
namespace {

struct Stop {
  Cell cell;
  int time = 0;
};

struct Sighting {
  int time = 0;
  int round = 0;
};

PathResult deepen(const Timetable& timetable, Cell from, Cell to, Meter& meter,
                  std::uint64_t& visits) {
  std::unordered_map<std::int64_t, Sighting> sightings{{timetable.size().index(from), {}}};
  Path path;
  for (int depth = 1;; ++depth) {
    meter.set_progress({"moves", static_cast<std::uint64_t>(depth)});
    const std::size_t known = sightings.size();
    for (std::vector<Stop> stack{{from, 0}}; !stack.empty();) {
      const Stop stop = stack.back();
      stack.pop_back();
      ++visits;
      path.resize(stop.time);
      path.push_back(stop.cell);
      if (stop.cell == to) return {Outcome::found, std::move(path)};
      if (stop.time == depth) continue;

      const int time = stop.time + 1;
      const auto visit = [&](Cell cell) {
        meter.spend();
        const std::int64_t state = timetable.first_state(time) + timetable.size().index(cell);
        Sighting& sighting = sightings.try_emplace(state, Sighting{time, 0}).first->second;
        if (sighting.time != time || sighting.round == depth) return;
        sighting.round = depth;
        stack.push_back({cell, time});
      };
      timetable.for_each_next(stop.cell, time, visit, [](Cell) { return false; });
      if (meter.exhausted()) return {Outcome::unknown};
    }
    if (sightings.size() == known) return {Outcome::none};
  }
}

}  // namespace

PathResult deepening_route(const Timetable& timetable, Cell from, Cell to, Meter& meter) {
  std::uint64_t visits = 0;
  PathResult result = deepen(timetable, from, to, meter, visits);
  meter.report("cells_visited", visits);
  return result;
}

}  // namespace leaper
