// Iterative deepening: depth-first search to 1 move, then to 2, and so on. Each round notes the
// states it meets at its full depth, so later rounds enter a state only once and only at its true
// distance. A round that meets no new state proves that there is no route.

#include <unordered_map>

#include "route/searches.hpp"

namespace leaper {
namespace {

struct TimedCell {
  Cell cell;
  int time = 0;
};

struct Depth {
  int time = 0;
  int round = 0;
};

PathResult deepen(const StateSpace& space, Cell from, Cell to, Meter& meter,
                  std::uint64_t& visits) {
  std::unordered_map<std::int64_t, Depth> depths{{space.size().index(from), {}}};
  Path path;
  for (int depth = 1;; ++depth) {
    meter.set_progress({"moves", static_cast<std::uint64_t>(depth)});
    const std::size_t known = depths.size();
    for (std::vector<TimedCell> stack{{from, 0}}; !stack.empty();) {
      const TimedCell here = stack.back();
      stack.pop_back();
      ++visits;
      path.resize(here.time);
      path.push_back(here.cell);
      if (here.cell == to) return {Outcome::found, std::move(path)};
      if (here.time == depth) continue;

      const int time = here.time + 1;
      const auto visit = [&](Cell cell) {
        meter.spend();
        const std::int64_t state = space.first_state(time) + space.size().index(cell);
        Depth& seen = depths.try_emplace(state, Depth{time, 0}).first->second;
        if (seen.time != time || seen.round == depth) return;
        seen.round = depth;
        stack.push_back({cell, time});
      };
      space.for_each_next(here.cell, time, visit, [](Cell) { return false; });
      if (meter.exhausted()) return {Outcome::unknown};
    }
    if (depths.size() == known) return {Outcome::none};
  }
}

}  // namespace

PathResult deepening_route(const StateSpace& space, Cell from, Cell to, Meter& meter) {
  std::uint64_t visits = 0;
  PathResult result = deepen(space, from, to, meter, visits);
  meter.report("cells_visited", visits);
  return result;
}

}  // namespace leaper
