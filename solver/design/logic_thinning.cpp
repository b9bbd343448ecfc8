// Trying each clue from scratch would solve the whole puzzle once a clue. But techniques are
// monotone, so whatever follows without a whole run of clues follows in every trial within that
// run. This halves the run again and again, and each half starts from the sheet of its parent. The
// result is the same, and the trial of a single clue starts from a sheet that is nearly full.

#include "design/logic_thinning.hpp"

#include "design/methods.hpp"

namespace leaper::designing {
namespace {

using logic::Fact;
using logic::Notes;

// Hard techniques are slow on a sparse sheet and find little there.
constexpr std::size_t longest_run_for_hard = 4;

class Bisection {
 public:
  Bisection(const Candidate& candidate, const logic::Network& network, Grade ceiling)
      : network_(network), places_(places_in(candidate.solution)), ceiling_(ceiling) {}

  /// Those of `groups` that must stay. The sheet has every given but theirs.
  std::vector<GivenSet> needed(Notes notes, std::span<const GivenSet> groups) const {
    logic::deduce(
        notes, groups.size() > longest_run_for_hard ? std::min(ceiling_, Grade::medium) : ceiling_);
    if (notes.missing_count() == 0) return {};
    if (groups.size() == 1 || !notes.meter().spend(notes.copying_work())) {
      return {groups.begin(), groups.end()};
    }
    const std::span<const GivenSet> first = groups.first(groups.size() / 2);
    const std::span<const GivenSet> second = groups.subspan(first.size());
    std::vector<GivenSet> staying = needed(with(notes, second), first);
    for (GivenSet& group : needed(with(std::move(notes), staying), second)) {
      staying.push_back(std::move(group));
    }
    return staying;
  }

 private:
  Notes with(Notes notes, std::span<const GivenSet> groups) const {
    logic::Facts facts;
    for (const GivenSet& group : groups) {
      for (const Given& given : group) {
        const Fact fact = fact_of(given);
        if (!notes.knows(fact)) facts.push_back(fact);
      }
    }
    notes.write(facts);
    return notes;
  }

  Fact fact_of(const Given& given) const {
    const int node = network_.node_at(places_[given.node]);
    if (!given.is_link()) return {Fact::Kind::place, node, node};
    const int partner = network_.node_at(places_[given.partner]);
    return {Fact::Kind::join, node, network_.way_between(node, partner)};
  }

  const logic::Network& network_;
  std::vector<int> places_;
  Grade ceiling_;
};

}  // namespace

void thin_by_logic(Candidate& candidate, Grade ceiling, Meter& meter) {
  Problem& problem = candidate.problem;
  // A waypoint is no fact on a sheet: it changes the rank of the others.
  if (!problem.waypoints.empty()) {
    const auto survives = [&](const Problem& thinner, const GivenSet&) {
      return is_solved_by(ceiling, thinner, candidate.solution, meter);
    };
    candidate.removable = thin_out(problem, candidate.removable, survives, meter);
    return;
  }
  if (candidate.removable.empty()) return;
  take(problem, merged(candidate.removable));
  const logic::Network network = candidate.network();
  candidate.removable =
      Bisection(candidate, network, ceiling).needed(Notes(network, meter), candidate.removable);
  give(problem, merged(candidate.removable), candidate.solution);
}

}  // namespace leaper::designing
