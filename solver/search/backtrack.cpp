// Use an edge; when all that follows from it has been seen, cut it instead. This needs no rule to
// explain itself, so it is also a check on the explanations that clause learning rests on.

#include "search/backtrack.hpp"

#include "search/cdcl/brancher.hpp"
#include "search/propagator.hpp"

namespace leaper::search {

namespace {

Ending search_tree(Propagator& propagator, Meter& meter, const OnOrder& on_order) {
  const Model& model = propagator.model();
  Domains& domains = propagator.domains();
  Brancher brancher(model);
  while (meter.spend()) {
    const Propagator::Outcome outcome = propagator.propagate(meter);
    if (outcome == Propagator::Outcome::cut_short) break;
    if (outcome == Propagator::Outcome::conflict) {
      brancher.bump(model, domains.emptied());
      brancher.decay();
    } else if (const std::optional<int> edge = brancher.choose(domains)) {
      propagator.decide(*edge);
      continue;
    } else if (!on_order(propagator.solution())) {
      return Ending::satisfied;
    }
    if (domains.level() == 0) return Ending::exhausted;
    const int tried = domains.event(domains.level_start(domains.level())).word;
    propagator.undo_to(domains.level() - 1);
    domains.cut(tried, {});
  }
  return Ending::cut_short;
}

}  // namespace

Ending backtrack(const Model& model, Meter& meter, const OnOrder& on_order) {
  Propagator propagator(model, {});
  const Ending ending = search_tree(propagator, meter, on_order);
  propagator.statistics().flush(meter);
  return ending;
}

}  // namespace leaper::search
