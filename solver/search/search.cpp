#include "search/search.hpp"

#include <algorithm>
#include <numeric>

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

// Calls run(model, on_order), and gives each of its solutions in every turn that it stands for.
template <typename Run>
Ending on_model(const Problem& problem, Shard shard, const OnOrder& on_order, Run run) {
  const Model model(problem);
  if (model.impossible()) return Ending::exhausted;
  if (!model.swept_solution().empty()) {
    const bool wants_more = shard.index != 0 || on_order(model.swept_solution());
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

// Every shard makes the same splits, as none of them depends on any part having been searched.
Ending run_shard(CdclSolver learner, std::uint64_t part, int depth, Shard shard, Meter& meter,
                 const OnOrder& on_order) {
  std::optional<CdclSolver> other = depth > 0 ? learner.split(meter) : std::nullopt;
  if (meter.exhausted()) return Ending::cut_short;
  if (!other) {
    return belongs(part, shard) ? search_in_parallel(std::move(learner), 1, meter, on_order)
                                : Ending::exhausted;
  }
  const Ending ending = run_shard(std::move(learner), 2 * part, depth - 1, shard, meter, on_order);
  if (ending != Ending::exhausted) return ending;
  return run_shard(std::move(*other), 2 * part + 1, depth - 1, shard, meter, on_order);
}

// The cells of which a rival must change one.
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
  if (method == SolveMethod::sat || !Model::can_hold(problem)) {
    return find_by_sat(problem, meter, on_order);
  }
  // A limit on work promises the same end on every run, which threads would break.
  const int threads = meter.limits().work == Limits::unlimited ? meter.limits().threads : 1;
  return on_model(problem, {}, on_order, [&](const Model& model, const OnOrder& give) {
    if (method == SolveMethod::backtrack) return search::backtrack(model, meter, give);
    LocalSearchScheduler scout(model);
    return search_in_parallel(CdclSolver(model), threads, meter, give, &scout);
  });
}

Ending enumerate_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                           Shard shard) {
  if (!Model::can_hold(problem)) {
    return find_by_sat(problem, meter, [&](const Order& order) {
      std::uint64_t key = 0;
      for (const int node : order) key = Random::mix(key + 1) + node;
      return !belongs(key, shard) || on_order(order);
    });
  }
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(shard.count - 1)));
  const int depth = std::min(bits + extra_shard_depth, most_shard_depth);
  return on_model(problem, shard, on_order, [&](const Model& model, const OnOrder& give) {
    if (shard.count > 1) return run_shard(CdclSolver(model), 1, depth, shard, meter, give);
    LocalSearchScheduler scout(model);
    return search_in_parallel(CdclSolver(model), 1, meter, give, &scout);
  });
}

SecondSolution find_second_solution(const Problem& problem, const SecondSolutionQuery& question,
                                    Meter& meter) {
  SecondSolution answer;
  const OnOrder keep_rival = [&](const Order& order) {
    if (order != question.known) answer = {Verdict::multiple, order};
    return answer.rival.empty();
  };
  const auto run = [&](const Model& model, const OnOrder& give) {
    CdclSolver learner(model);
    if (!model.turns_freely()) {
      learner.require_change(suspect_cells(model, question.suspects),
                             model.numbers(question.known));
    }
    LocalSearchScheduler scout(model);
    return search_in_parallel(std::move(learner), 1, meter, give, &scout);
  };
  const Ending ending = Model::can_hold(problem) ? on_model(problem, {}, keep_rival, run)
                                                 : find_by_sat(problem, meter, keep_rival);
  if (ending == Ending::exhausted) answer.verdict = Verdict::unique;
  return answer;
}

}  // namespace leaper
