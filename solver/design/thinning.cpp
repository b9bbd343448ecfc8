#include "design/thinning.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "design/simple_second_solution.hpp"
#include "design/sub_budget.hpp"
#include "rules/default_piece.hpp"

namespace leaper::designing {

Verdict verdict_without(const Problem& problem, const Order& solution, const GivenSet& taken,
                        Meter& meter) {
  SecondSolutionQuery question{solution};
  // A second solution can break a link or the waypoints' order, yet number those cells alike.
  const auto is_link = [](const Given& given) { return given.is_link(); };
  if (problem.waypoints.empty() && std::none_of(taken.begin(), taken.end(), is_link)) {
    for (const Given& given : taken) question.suspects.push_back(given.node_in(solution));
  }
  const SimpleSecondSolution simple(solution);
  for (const int node : question.suspects) {
    if (simple.exists(problem, node)) return Verdict::multiple;
  }
  return find_second_solution(problem, question, meter).verdict;
}

// On a full grid nearly every clue can go, so they are tried many at a time, and then fewer each
// time that fails. Where `survives` is monotone, the result is that of trying them one by one.
std::vector<GivenSet> thin_out(Problem& problem, std::span<const GivenSet> groups,
                               const Survives& survives, Meter& meter) {
  constexpr std::size_t first_share = 6;
  std::vector<GivenSet> staying;
  std::size_t run = std::max<std::size_t>(1, groups.size() / first_share);
  const std::size_t total = groups.size();
  while (!groups.empty() && meter.spend()) {
    meter.set_progress({"clues tried", total - groups.size(), total});
    run = std::min(run, groups.size());
    const GivenSet taken = merged(groups.first(run));
    Problem thinner = problem;
    take(thinner, taken);
    if (survives(thinner, taken)) {
      problem = std::move(thinner);
    } else if (run > 1) {
      run /= 2;
      continue;
    } else {
      staying.push_back(groups.front());
    }
    groups = groups.subspan(run);
  }
  staying.insert(staying.end(), groups.begin(), groups.end());
  return staying;
}

std::vector<GivenSet> thin_to_unique(Problem& problem, std::span<const GivenSet> groups,
                                     const Order& solution, Meter& meter) {
  const auto survives = [&](const Problem& thinner, const GivenSet& taken) {
    return verdict_without(thinner, solution, taken, meter) == Verdict::unique;
  };
  return thin_out(problem, groups, survives, meter);
}

std::vector<GivenSet> thin_briefly(Problem& problem, std::span<const GivenSet> groups,
                                   const Order& solution, std::uint64_t reserve, Meter& meter) {
  constexpr std::uint64_t parts_of_reserve = 8;
  constexpr int most_undecided_in_a_row = 12;
  const std::uint64_t usual = 1'000 + 40 * problem.size();
  int undecided = 0;
  const auto survives = [&](const Problem& thinner, const GivenSet& taken) {
    if (undecided == most_undecided_in_a_row) return false;
    SubBudget budget(meter, usual + reserve / parts_of_reserve);
    const Verdict verdict = verdict_without(thinner, solution, taken, budget.meter());
    reserve -= std::min(reserve, std::max(budget.meter().spent(), usual) - usual);
    if (verdict != Verdict::multiple) undecided = verdict == Verdict::unknown ? undecided + 1 : 0;
    return verdict == Verdict::unique;
  };
  return thin_out(problem, groups, survives, meter);
}

// The last questions cost most, and they cost far less if one part is thinned while the others are
// still full. A piece that steps is constrained by the cells around it, so the parts are rows. For
// one that leaps or rides they are thirds of the path, and within each the clues on cells with few
// moves, which say most, go last.
void order_for_cheap_proofs(std::vector<GivenSet>& groups, const Puzzle& rules,
                            const MoveGraph& graph, const Order& solution) {
  const auto is_step = [](Leap leap) {
    return std::abs(leap.rows) < 2 && std::abs(leap.cols) < 2 && !leap.rides;
  };
  const bool steps =
      rules.board.directions.empty() && std::ranges::all_of(numbered_piece(rules).leaps(), is_step);
  const std::vector<int> places = places_in(solution);
  const auto turn = [&](const GivenSet& group) -> std::tuple<bool, int, std::ptrdiff_t> {
    const int node = group.front().node_in(solution);
    if (steps) return {!group.front().is_clue(), graph.cell(node).row, 0};
    return {!group.front().is_clue(), 3 * places[node] / graph.size(),
            -std::ssize(graph.successors(node))};
  };
  std::ranges::stable_sort(groups, {}, turn);
}

std::vector<GivenSet> spare_groups(const Problem& problem, std::vector<GivenSet> groups,
                                   const Order& solution, Meter& meter) {
  std::erase_if(groups, [&](const GivenSet& group) {
    if (!meter.spend()) return true;
    Problem thinner = problem;
    take(thinner, group);
    return verdict_without(thinner, solution, group, meter) != Verdict::unique;
  });
  return groups;
}

}  // namespace leaper::designing
