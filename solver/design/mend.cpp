// Without its wrong clue a puzzle may have several solutions, and each suggests two corrections:
// the cell had the wrong number, or the number was in the wrong cell. The setter's puzzle was
// presumably unique, so the correction that fewest of those solutions agree with is the likeliest.

#include "design/mend.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>

#include "design/ambiguity.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

constexpr std::size_t most_solutions_compared = 24;
constexpr int effort_for_comparing = 8;
constexpr std::uint64_t work_for_comparing = 1'000'000;
constexpr std::uint64_t setups_for_comparing = 10;

// How unlikely a slip of the pen is.
constexpr int small_slip = 1;
constexpr int other_number = 2;
constexpr int other_cell = 3;

/// Whether one digit is wrong, missing or extra, or two are transposed.
bool are_written_alike(int a, int b) {
  std::string longer = std::to_string(std::max(a, b));
  std::string shorter = std::to_string(std::min(a, b));
  const std::size_t at = std::ranges::mismatch(shorter, longer).in1 - shorter.begin();
  if (longer.size() > shorter.size()) return longer.erase(at, 1) == shorter;
  if (at + 1 >= longer.size() || longer.substr(at + 1) == shorter.substr(at + 1)) return true;
  std::swap(longer[at], longer[at + 1]);
  return longer == shorter;
}

bool touch(Cell a, Cell b) {
  return std::abs(a.row - b.row) <= 1 && std::abs(a.col - b.col) <= 1;
}

/// Of a mend or a correction: how many solutions agree with it, and how unlikely its slip is.
using Doubt = std::pair<std::size_t, int>;

/// Chooses corrections for one slip, among the solutions of the problem without its givens.
class Corrector {
 public:
  Corrector(const Problem& problem, const Slip& slip, std::vector<Order> solutions)
      : problem_(problem),
        slip_(slip),
        rest_(without(problem, slip.givens)),
        solutions_(std::move(solutions)) {
    for (const Order& order : solutions_) values_.push_back(clue_values(rest_, order));
  }

  std::pair<Doubt, Mend> best() const {
    std::vector<Doubt> doubts;
    doubts.reserve(solutions_.size());
    std::vector<Correction> corrections;
    for (int index = 0; index < std::ssize(solutions_); ++index) {
      doubts.push_back(correct(index, corrections));
    }
    const int index = static_cast<int>(std::ranges::min_element(doubts) - doubts.begin());
    correct(index, corrections);
    Mend mend{{slip_.kind, slip_.givens, solutions_[index]}, corrections, rest_};
    for (const Correction& correction : corrections) {
      if (correction.node == Correction::dropped) continue;
      give(mend.problem, {{correction.node}}, solutions_[index]);
    }
    return {doubts[index], std::move(mend)};
  }

 private:
  /// The best corrections that agree with one of the solutions.
  Doubt correct(int index, std::vector<Correction>& corrections) const {
    corrections.clear();
    std::vector<int> nodes;
    int unlikeliness = 0;
    for (const Given& wrong : slip_.givens) {
      Correction& correction = corrections.emplace_back(Correction{wrong});
      if (!wrong.is_clue()) {
        unlikeliness += other_number;
        continue;
      }
      Doubt least{solutions_.size() + 1, 0};
      for (const auto& [node, cost] : choices(wrong.node, index)) {
        const Doubt doubt{agreeing({node}, index), cost};
        if (doubt >= least || std::ranges::count(nodes, node) > 0) continue;
        least = doubt;
        correction.node = node;
      }
      if (correction.node != Correction::dropped) nodes.push_back(correction.node);
      unlikeliness += least.second;
    }
    return {agreeing(nodes, index), unlikeliness};
  }

  /// The nodes that could take the right clue, each with how unlikely that slip is.
  std::vector<std::pair<int, int>> choices(int node, int index) const {
    const MoveGraph& graph = *problem_.graph;
    const auto is_near = [&](int other) { return touch(graph.cell(node), graph.cell(other)); };
    const std::vector<int>& values = values_[index];
    if (problem_.waypoints.empty()) {
      const int number = problem_.clues[node];
      const int home = solutions_[index][number];
      return {{node, are_written_alike(number + 1, values[node] + 1) ? small_slip : other_number},
              {home, is_near(home) ? small_slip : other_cell}};
    }
    // A waypoint that moves keeps its turn, so it stays between the same two others.
    std::vector<std::pair<int, int>> found{{node, other_number}};
    int turn = 0;
    for (auto earlier = problem_.waypoints.begin(); *earlier != node; ++earlier) {
      turn += contains(slip_.givens, {*earlier}) ? 0 : 1;
    }
    for (int other = 0; other < graph.size(); ++other) {
      if (values[other] != turn || std::ranges::count(problem_.waypoints, other) > 0) continue;
      found.emplace_back(other, is_near(other) ? small_slip : other_cell);
    }
    return found;
  }

  std::size_t agreeing(const std::vector<int>& nodes, int index) const {
    return std::ranges::count_if(values_, [&](const std::vector<int>& values) {
      return std::ranges::all_of(nodes,
                                 [&](int node) { return values[node] == values_[index][node]; });
    });
  }

  const Problem& problem_;
  const Slip& slip_;
  Problem rest_;
  std::vector<Order> solutions_;
  std::vector<std::vector<int>> values_;
};

/// For the kinds of slip that leave no choice.
Mend exact_mend(const Problem& problem, const Slip& slip) {
  const int node = slip.givens.front().node;
  if (slip.kind == Slip::Kind::swap) {
    const int other = slip.givens.back().node;
    return {slip, {{{node}, other}, {{other}, node}}, swapped(problem, node, other)};
  }
  const bool is_start = problem.waypoints.front() != slip.solution.front();
  const int end = is_start ? slip.solution.front() : slip.solution.back();
  Mend mend{slip, {{{node}, end}}, without(problem, slip.givens)};
  give(mend.problem, {{end}}, slip.solution);
  return mend;
}

std::pair<Doubt, Mend> weigh(const Problem& problem, const Slip& slip, const Order& recorded,
                             Meter& meter) {
  const auto is_recorded_solved = [&](const Problem& mended) {
    return !recorded.empty() && broken_givens(mended, recorded).empty();
  };
  const auto solutions_of = [&](const Problem& mended) {
    Sample sample = probe(mended, most_solutions_compared, effort_for_comparing, meter);
    if (sample.solutions.empty()) sample.solutions.push_back(slip.solution);
    return sample;
  };
  if (slip.kind != Slip::Kind::stray) {
    Mend mend = exact_mend(problem, slip);
    if (is_recorded_solved(mend.problem)) return {Doubt(), std::move(mend)};
    const Sample sample = solutions_of(mend.problem);
    const bool is_counted = sample.ending == Ending::exhausted;
    const MoveGraph& graph = *problem.graph;
    const Correction& first = mend.corrections.front();
    const bool is_near = touch(graph.cell(first.wrong.node), graph.cell(first.node));
    return {Doubt{is_counted ? sample.solutions.size() : most_solutions_compared,
                  is_near ? small_slip : other_cell},
            std::move(mend)};
  }
  const Problem rest = without(problem, slip.givens);
  if (is_recorded_solved(rest))
    return {Doubt(), mend_of(problem, {slip.kind, slip.givens, recorded})};
  Sample sample = solutions_of(rest);
  const bool is_counted = sample.ending == Ending::exhausted;
  auto best = Corrector(problem, slip, std::move(sample.solutions)).best();
  if (!is_counted) ++best.first.first;  // Others may agree that were not seen.
  return best;
}

}  // namespace

std::vector<Mend> likeliest_mends(const Problem& problem, const std::vector<Slip>& slips,
                                  const Order& recorded, Meter& meter) {
  SubBudget share(meter, work_for_comparing + setups_for_comparing * setup_work(problem));
  std::multimap<Doubt, Mend> by_doubt;
  for (const Slip& slip : slips) by_doubt.insert(weigh(problem, slip, recorded, share.meter()));
  std::vector<Mend> mends;
  mends.reserve(slips.size());
  for (auto& [doubt, mend] : by_doubt) mends.push_back(std::move(mend));
  return mends;
}

Mend mend_of(const Problem& problem, const Slip& slip) {
  if (slip.kind != Slip::Kind::stray) return exact_mend(problem, slip);
  return Corrector(problem, slip, {slip.solution}).best().second;
}

}  // namespace leaper::designing
