// Most waypoints are there to pin down a U-turn, whose two cells could otherwise be visited from
// the path beside them. A tour with long straight runs has fewer of those, and is pleasanter to
// draw. This is hill climbing on the number of turns.

#include "design/straightening.hpp"

#include <algorithm>

namespace leaper::designing {
namespace {

// Set by trial on Zips. The walk may stray so many turns from its best before it goes back.
constexpr int spare_turns = 2;
constexpr int straightenings_per_cell = 8;
constexpr int most_straightenings = 2000;

int count_turns(const MoveGraph& graph, const Order& tour) {
  int turns = 0;
  for (std::size_t place = 2; place < tour.size(); ++place) {
    const Cell a = graph.cell(tour[place - 2]);
    const Cell b = graph.cell(tour[place - 1]);
    const Cell c = graph.cell(tour[place]);
    turns += int{a.row + c.row != 2 * b.row || a.col + c.col != 2 * b.col};
  }
  return turns;
}

}  // namespace

void straighten(const Problem& problem, TourMixer& mixer, Meter& meter) {
  // Drawn waypoints fix the ends, and each nudge would then be a search.
  if (!problem.waypoints.empty()) return;
  Order best = mixer.tour();
  int fewest = count_turns(*problem.graph, best);
  int left = std::min(most_straightenings, straightenings_per_cell * problem.size());
  for (; left > 0 && meter.spend(1 + problem.size() / 16); --left) {
    mixer.nudge([](int, bool) { return true; });
    const int turns = count_turns(*problem.graph, mixer.tour());
    if (turns <= fewest) {
      fewest = turns;
      best = mixer.tour();
    } else if (turns > fewest + spare_turns) {
      mixer.reset(best);
    }
  }
  mixer.reset(std::move(best));
}

}  // namespace leaper::designing
