// Hill climbing on the distance from a puzzle's score to the band. The solution stays. A step that
// is to lower the score adds a clue. One that is to raise it removes a clue, and mostly adds
// another near it on the path, as a thinned puzzle has none to spare.

#include <algorithm>
#include <cstdlib>

#include "design/methods.hpp"

namespace leaper::designing {
namespace {

// After so many steps for each cell without a gain, another solution promises more.
constexpr int idle_steps_per_cell = 5;
constexpr int widest_shift = 4;

class ScoreClimb {
 public:
  ScoreClimb(const Specification& spec, const Candidate& full, Random& random, Meter& meter)
      : spec_(spec),
        full_(full),
        places_(places_in(full.solution)),
        random_(random),
        meter_(meter) {}

  /// Sets the score. False if the techniques do not solve it and may not be left short.
  bool rate(Candidate& candidate) {
    const logic::Rating rating =
        logic::rate(candidate.solved(), std::min(spec_.ceiling(), Grade::expert), meter_);
    candidate.score = rating.score();
    return rating.missing == 0 || spec_.ceiling() == Grade::extreme;
  }

  Candidate step_from(Candidate candidate, bool raises) {
    if (candidate.removable.empty() || (!raises && !random_.one_in(4))) {
      add(candidate, random_.pick(full_.removable));
      return candidate;
    }
    const auto group = candidate.removable.begin() + random_.below(std::ssize(candidate.removable));
    const int place = place_of(*group);
    take(candidate.problem, *group);
    candidate.removable.erase(group);
    if (random_.one_in(4)) return candidate;
    std::vector<const GivenSet*> near;
    for (const GivenSet& other : full_.removable) {
      const int shift = std::abs(place_of(other) - place);
      if (shift > 0 && shift <= widest_shift) near.push_back(&other);
    }
    if (!near.empty()) add(candidate, *random_.pick(near));
    return candidate;
  }

  /// The demands that a step could break, and that later steps would seldom mend.
  bool keeps_demands(const Candidate& candidate) {
    const Problem& problem = candidate.problem;
    const Order& solution = candidate.solution;
    if (clue_count(problem) < spec_.min_clues || clue_count(problem) > spec_.max_clues)
      return false;
    if (spec_.ceiling() == Grade::extreme && !is_readily_unique(problem, solution, {}, meter_)) {
      return false;
    }
    if (!spec_.techniques.empty() && !is_solved_by(spec_.repertoire, problem, solution, meter_)) {
      return false;
    }
    return spec_.sparseness != Sparseness::minimal ||
           spare_groups(problem, candidate.removable, solution, meter_).empty();
  }

 private:
  int place_of(const GivenSet& group) const {
    return places_[group.front().node_in(full_.solution)];
  }

  void add(Candidate& candidate, const GivenSet& group) const {
    if (!has_group(candidate, group)) give_back(candidate, full_.problem, group);
  }

  const Specification& spec_;
  const Candidate& full_;
  std::vector<int> places_;
  Random& random_;
  Meter& meter_;
};

}  // namespace

void steer_score(const Specification& spec, const Candidate& full, Candidate& candidate,
                 Random& random, Meter& meter) {
  if (!spec.score || full.removable.empty()) return;
  const ScoreBand band = *spec.score;
  ScoreClimb climb(spec, full, random, meter);
  climb.rate(candidate);
  const int patience = idle_steps_per_cell * candidate.problem.size();
  for (int idle = 0; idle < patience && meter.spend(); ++idle) {
    const double distance = band.distance_to(candidate.score);
    if (distance == 0) return;
    Candidate trial = climb.step_from(candidate, candidate.score < band.low);
    if (!climb.rate(trial) || band.distance_to(trial.score) > distance) continue;
    if (!climb.keeps_demands(trial)) continue;
    if (band.distance_to(trial.score) < distance) idle = 0;
    candidate = std::move(trial);
  }
}

}  // namespace leaper::designing
