#include <algorithm>

#include "leaper/explain.hpp"

#include "design/ambiguity.hpp"
#include "design/sub_budget.hpp"
#include "design/thinning.hpp"
#include "design/wording.hpp"

namespace leaper {
namespace {

using namespace designing;

// So many givens of a conflict are dropped at once, in the hope that the wrong one is among them.
constexpr std::size_t most_dropped_at_once = 4;
constexpr int effort_for_putting_back = 16;

/// Puts back each of the slip's givens with which a solution is readily found.
void put_back(const Problem& problem, Slip& slip, Meter& meter) {
  const auto keep_broken = [&] {
    const GivenSet broken = broken_givens(problem, slip.solution);
    if (broken.size() < slip.givens.size()) slip.givens = broken;
  };
  keep_broken();
  for (const Given& given : GivenSet(slip.givens)) {
    GivenSet fewer = slip.givens;
    if (std::erase(fewer, given) == 0) continue;
    Sample sample = probe(without(problem, fewer), 1, effort_for_putting_back, meter);
    if (sample.solutions.empty()) continue;
    slip = {Slip::Kind::stray, std::move(fewer), std::move(sample.solutions.front())};
    keep_broken();
  }
}

/// For a problem with many slips: drops conflicts until there is a solution, then puts back what
/// it can. Nothing if only the bare board or the end waypoints are left, or the meter runs out.
std::optional<Slip> drop_conflicts(const Problem& problem, Meter& meter) {
  Slip slip;
  for (Problem rest = problem; slip.solution.empty();) {
    GivenSet dropped = quick_conflict(rest, meter).givens;
    std::erase_if(dropped,
                  [&](const Given& given) { return contains(end_waypoints(rest), given); });
    if (dropped.empty()) return std::nullopt;
    dropped.resize(std::min(dropped.size(), most_dropped_at_once));
    take(rest, dropped);
    slip.givens.insert(slip.givens.end(), dropped.begin(), dropped.end());
    if (!meter.spend(setup_work(rest))) return std::nullopt;
    for (Order& solution : sample_solutions(rest, 1, meter).solutions) {
      slip.solution = std::move(solution);
    }
  }
  put_back(problem, slip, meter);
  return slip;
}

/// Repairs a puzzle, and thins it if asked.
class Repairer {
 public:
  Repairer(const Puzzle& puzzle, const Limits& limits)
      : puzzle_(puzzle),
        limits_(on_one_thread(limits)),
        meter_(limits_),
        problem_(compile_as_typed(puzzle, invalid_)),
        recorded_(recorded_tour(puzzle, *problem_.graph)) {}

  Repair run(bool thins) {
    Sample sample{.ending = Ending::exhausted};
    if (invalid_.empty()) sample = sample_briefly(problem_, solution_count_cap, meter_);
    Repair result{.verdict = sample.verdict()};
    if (result.verdict == Verdict::none && make_solvable()) {
      sample = sample_briefly(problem_, solution_count_cap, meter_);
    }
    if (make_unique(sample)) {
      if (thins) drop_redundant_givens();
      report(result);
    }
    result.complete = !meter_.exhausted();
    return result;
  }

 private:
  /// The givens that disagree with the puzzle's own solution, if that keeps the ends.
  std::optional<Slip> slip_from_record() const {
    if (recorded_.empty() || !invalid_.empty()) return std::nullopt;
    Slip slip{Slip::Kind::stray, broken_givens(problem_, recorded_), recorded_};
    const auto is_broken = [&](const Given& end) { return contains(slip.givens, end); };
    if (std::ranges::any_of(end_waypoints(problem_), is_broken)) return std::nullopt;
    return slip;
  }

  std::optional<Mend> smallest_mend() {
    // A record that many givens contradict is more likely stale than they are wrong.
    const std::optional<Slip> recorded = slip_from_record();
    if (recorded && recorded->givens.size() <= 2) return mend_of(problem_, *recorded);
    std::vector<Mend> mends =
        likeliest_mends(problem_, find_slips(problem_, invalid_, meter_).slips, recorded_, meter_);
    if (!mends.empty()) return std::move(mends.front());
    if (!invalid_.empty()) {  // There are more slips than these, so go on without them.
      removed_ = std::exchange(invalid_, {}).removals.front();
      take(problem_, removed_);
      return smallest_mend();
    }
    const bool is_record_fair = recorded && 2 * recorded->givens.size() <= given_count(problem_);
    const std::optional<Slip> slip = is_record_fair ? recorded : drop_conflicts(problem_, meter_);
    if (!slip) return std::nullopt;
    return std::move(likeliest_mends(problem_, {*slip}, recorded_, meter_).front());
  }

  bool make_solvable() {
    std::optional<Mend> mend = smallest_mend();
    if (!mend) return !problem_.waypoints.empty() && !meter_.exhausted() && choose_new_ends();
    problem_ = std::move(mend->problem);
    corrections_ = std::move(mend->corrections);
    for (const auto& [wrong, node] : corrections_) {
      removed_.push_back(wrong);
      if (node != Correction::dropped) added_.push_back({node});
    }
    return true;
  }

  /// No path joins the end waypoints, so all the waypoints go, and another path's ends are given.
  bool choose_new_ends() {
    for (const int node : std::exchange(problem_.waypoints, {})) removed_.push_back({node});
    problem_.bind_ends();
    Sample sample = sample_solutions(problem_, 1, meter_);
    if (sample.verdict() == Verdict::none) {
      std::optional<Slip> slip = drop_conflicts(problem_, meter_);
      if (!slip) return false;
      take(problem_, slip->givens);
      removed_.insert(removed_.end(), slip->givens.begin(), slip->givens.end());
      sample.solutions = {std::move(slip->solution)};
    }
    if (sample.solutions.empty()) return false;
    problem_.waypoints = {sample.solutions[0].front(), sample.solutions[0].back()};
    problem_.bind_ends();
    added_ = end_waypoints(problem_);
    return true;
  }

  bool make_unique(const Sample& sample) {
    const Verdict verdict = sample.verdict();
    if (verdict == Verdict::unique) solution_ = sample.solutions.front();
    if (verdict != Verdict::multiple) return verdict == Verdict::unique;
    solution_ = target_among(sample.solutions, problem_, recorded_);
    const auto added = disambiguate(problem_, puzzle_, solution_, sample, meter_);
    if (!added) return false;
    for (const Given& given : merged(*added)) added_.push_back(given);
    return true;
  }

  void drop_redundant_givens() {
    std::vector<GivenSet> all = removable_givens(problem_);
    order_for_cheap_proofs(all, puzzle_, *problem_.graph, solution_);
    const GivenSet staying = merged(thin_to_unique(problem_, all, solution_, meter_));
    for (const Given& given : merged(all)) {
      if (!contains(staying, given) && std::erase(added_, given) == 0) removed_.push_back(given);
    }
  }

  void report(Repair& result) const {
    const MoveGraph& graph = *problem_.graph;
    result.added = clues_from(solution_, graph, added_);
    result.removed = givens_in(puzzle_, graph, removed_);
    Puzzle& repaired = result.puzzle.emplace(puzzle_);
    write_back(problem_, solution_, repaired);
    std::erase_if(repaired.clues, [&](const auto& clue) {  // `from` and `to` need no clue.
      const auto old = puzzle_.clues.find(clue.first);
      return problem_.is_bound_end(graph.node(clue.first)) &&
             !result.added.clues.contains(clue.first) &&
             (old == puzzle_.clues.end() || *old != clue);
    });
    if (added_.empty() && removed_.empty()) {
      repaired.clues = puzzle_.clues;  // Waypoints keep their own numbers.
      return;
    }
    repaired.grade.clear();
    repaired.seed.reset();
    result.changes = changes_text(puzzle_, result, corrections_, graph);
  }

  const Puzzle& puzzle_;
  const Limits limits_;
  Meter meter_;
  InvalidClues invalid_;
  Problem problem_;
  const Order recorded_;
  Order solution_;
  std::vector<Correction> corrections_;
  GivenSet added_;
  GivenSet removed_;
};

}  // namespace

Repair repair(const Puzzle& puzzle, const Limits& limits) {
  return Repairer(puzzle, limits).run(false);
}

Repair thin(const Puzzle& puzzle, const Limits& limits) {
  return Repairer(puzzle, limits).run(true);
}

}  // namespace leaper
