#include "logic/technique.hpp"

#include <algorithm>

namespace leaper::logic {

std::vector<const Technique*> repertoire(const Network& network) {
  std::vector<const Technique*> techniques{
      &ends,      &neighbour,  &between,      &short_reach, &dead_end,   &two_ways,
      &one_way,   &order,      &loop,         &only_number, &long_reach, &number_pair,
      &cell_pair, &bottleneck, &only_stretch, &mismatch,    &gate};
  const auto unfit =
      network.waypoints.empty() ? Technique::Needs::waypoints : Technique::Needs::counting;
  std::erase_if(techniques, [&](const Technique* technique) { return technique->needs == unfit; });
  std::stable_sort(techniques.begin(), techniques.end(), [&](const auto* a, const auto* b) {
    return a->grade_in(network) < b->grade_in(network);
  });
  return techniques;
}

}  // namespace leaper::logic
