#include "search/search.hpp"

#include <algorithm>
#include <numeric>

#include "graph/allowed_numbers.hpp"
#include "graph/refutation.hpp"
#include "search/backtrack.hpp"
#include "search/cdcl/parallel_search.hpp"
#include "search/sat/sat.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

using search::CdclSolver;
using search::LocalSearchScheduler;
using search::Model;

// Each shard gets about 2^6 parts of the search, so that their sizes even out.
constexpr int extra_shard_depth = 6;
constexpr int most_shard_depth = 14;

bool belongs(std::uint64_t key, Shard shard) {
  return Random::mix(key) % shard.count == static_cast<std::uint64_t>(shard.index);
}

// For a search that does not pause to ask.
bool is_refuted(const Problem& problem, Meter& meter) {
  return refute_by_shape(problem) || refute_by_matching(problem, meter);
}

// Calls run(model, on_order), and gives each of its solutions in every turn that it stands for.
template <typename Run>
Ending on_one_model(const Problem& problem, Shard shard, const OnOrder& on_order, Run run) {
  const Model model(problem);
  if (model.impossible()) return Ending::exhausted;
  if (!model.solved_order().empty()) {
    const bool wants_more = shard.index != 0 || on_order(model.solved_order());
    return wants_more ? Ending::exhausted : Ending::satisfied;
  }
  if (!model.turns_freely()) return run(model, on_order);
  return run(model, [&](Order order) {
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
      if (!on_order(order)) return false;
      std::rotate(order.begin(), order.begin() + 1, order.end());
    }
    return true;
  });
}

// A closed tour that cannot be turned, and has no clue to anchor it, is searched from each start.
template <typename Run>
Ending on_model(const Problem& problem, Shard shard, const OnOrder& on_order, Meter& meter,
                Run run) {
  const auto is_blank = [](int clue) { return clue == Problem::blank; };
  if (!problem.closed || problem.can_renumber() || !problem.waypoints.empty() ||
      !std::ranges::all_of(problem.clues, is_blank)) {
    return on_one_model(problem, shard, on_order, run);
  }
  if (is_refuted(problem, meter)) return Ending::exhausted;
  const AllowedNumbers allowed(problem);
  Problem started = problem;
  for (int start = 0; start < problem.size(); ++start) {
    if (!allowed.allows(start, 0)) continue;
    if (!meter.spend(problem.size())) return Ending::cut_short;
    started.clues[start] = 0;
    const Ending ending = on_one_model(started, shard, on_order, run);
    if (ending != Ending::exhausted) return ending;
    started.clues[start] = Problem::blank;
  }
  return Ending::exhausted;
}

// Every shard makes the same splits, as none of them depends on any part having been searched.
Ending run_shard(CdclSolver solver, std::uint64_t part, int depth, Shard shard, Meter& meter,
                 const OnOrder& on_order) {
  std::optional<CdclSolver> other = depth > 0 ? solver.split(meter) : std::nullopt;
  if (meter.exhausted()) return Ending::cut_short;
  if (!other) {
    return belongs(part, shard) ? search_in_parallel(std::move(solver), 1, meter, on_order)
                                : Ending::exhausted;
  }
  const Ending ending = run_shard(std::move(solver), 2 * part, depth - 1, shard, meter, on_order);
  if (ending != Ending::exhausted) return ending;
  return run_shard(std::move(*other), 2 * part + 1, depth - 1, shard, meter, on_order);
}

// The cells of which a second solution must change one.
std::vector<int> suspect_cells(const Model& model, const std::vector<int>& suspects) {
  std::vector<int> cells(suspects.empty() ? model.size() : 0);
  std::iota(cells.begin(), cells.end(), 0);
  for (const int node : suspects) cells.push_back(model.cell_of(node));
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  std::erase(cells, model.size());
  return cells;
}

}  // namespace

Ending find_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                      SolveMethod method) {
  if (method == SolveMethod::sat) return find_by_sat(problem, meter, on_order);
  if (!Model::can_hold(problem)) {
    return is_refuted(problem, meter) ? Ending::exhausted : find_by_sat(problem, meter, on_order);
  }
  LazyRefutation refutation(problem, meter);
  // A limit on work promises the same end on every run, which threads would break.
  const int threads = meter.limits().work == Limits::unlimited ? meter.limits().threads : 1;
  return on_model(problem, {}, on_order, meter, [&](const Model& model, const OnOrder& give) {
    if (method == SolveMethod::backtrack) return search::backtrack(model, meter, give);
    LocalSearchScheduler local_search(problem, model);
    return search_in_parallel(CdclSolver(model), threads, meter, give, &local_search, &refutation);
  });
}

Ending enumerate_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                           Shard shard) {
  const bool can_hold = Model::can_hold(problem);
  if ((shard.count > 1 || !can_hold) && is_refuted(problem, meter)) return Ending::exhausted;
  if (!can_hold) {
    return find_by_sat(problem, meter, [&](const Order& order) {
      std::uint64_t key = 0;
      for (const int node : order) key = Random::mix(key + 1) + node;
      return !belongs(key, shard) || on_order(order);
    });
  }
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(shard.count - 1)));
  const int depth = std::min(bits + extra_shard_depth, most_shard_depth);
  LazyRefutation refutation(problem, meter);
  return on_model(problem, shard, on_order, meter, [&](const Model& model, const OnOrder& give) {
    if (shard.count > 1) return run_shard(CdclSolver(model), 1, depth, shard, meter, give);
    LocalSearchScheduler local_search(problem, model);
    return search_in_parallel(CdclSolver(model), 1, meter, give, &local_search, &refutation);
  });
}

SecondSolution find_second_solution(const Problem& problem, const SecondSolutionQuery& question,
                                    Meter& meter) {
  SecondSolution answer;
  const OnOrder keep_second = [&](const Order& order) {
    if (order != question.known) answer = {Verdict::multiple, order};
    return answer.order.empty();
  };
  const auto run = [&](const Model& model, const OnOrder& give) {
    CdclSolver solver(model);
    const bool has_known =
        model.has_imaginary_anchor() || question.known[model.place_of(0)] == model.anchor();
    if (has_known && !model.turns_freely()) {
      solver.require_change(suspect_cells(model, question.suspects), model.numbers(question.known));
    }
    LocalSearchScheduler local_search(problem, model);
    local_search.start_from(question.known);
    return search_in_parallel(std::move(solver), 1, meter, give, &local_search);
  };
  const Ending ending = Model::can_hold(problem) ? on_model(problem, {}, keep_second, meter, run)
                                                 : find_by_sat(problem, meter, keep_second);
  if (ending == Ending::exhausted) answer.verdict = Verdict::unique;
  return answer;
}

}  // namespace leaper
