#include "search/statistics.hpp"

namespace leaper::search {
namespace {

std::string_view counter_of(Rule rule) {
  switch (rule) {
    case Rule::decision:
      return "removed_by_decisions";
    case Rule::clause:
      return "removed_by_clauses";
    case Rule::unsupported:
    case Rule::apart:
      return "removed_by_support";
    case Rule::edge_pairs:
      return "removed_by_edge_pairs";
    case Rule::taken:
    case Rule::only_cell:
      return "removed_by_all_different";
    case Rule::loop:
      return "removed_by_no_subtour";
    case Rule::move_conditions:
      return "removed_by_move_conditions";
    case Rule::waypoints:
      return "removed_by_waypoints";
    default:
      return "removed_by_degrees";
  }
}

}  // namespace

void Statistics::flush(const Meter& meter) {
  meter.report("decisions", decisions);
  meter.report("conflicts", conflicts);
  meter.report("restarts", restarts);
  meter.report("splits", splits);
  for (int rule = 0; rule < rule_count; ++rule) {
    if (removals[rule] > 0) meter.report(counter_of(static_cast<Rule>(rule)), removals[rule]);
  }
  *this = {};
}

}  // namespace leaper::search
