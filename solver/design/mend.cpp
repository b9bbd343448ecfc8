// Without its wrong clue a puzzle may have several solutions, and each suggests two corrections:
// the cell had the wrong number, or the number was in the wrong cell. The original was presumably
// unique, so the best correction is the one that leaves the fewest solutions. Ties go to the
// likelier mistake.

#include "design/mend.hpp"

#include <algorithm>
#include <array>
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

// The cost of a mistake: the lower, the likelier.
constexpr int misread_digit = 1;
constexpr int wrong_digit = 2;
constexpr int adjacent_cell = 3;
constexpr int other_number = 4;
constexpr int other_cell = 5;

/// Digits that are taken for one another in print or in handwriting.
constexpr auto similar_digits =
    std::to_array<std::string_view>({"06", "08", "17", "27", "38", "49", "56", "68", "69", "89"});

/// The cost of writing one number for the other. Two transposed digits count as a misread one, and
/// a missing or extra digit as a wrong one.
int number_cost(int a, int b) {
  std::string larger = std::to_string(std::max(a, b));
  const std::string smaller = std::to_string(std::min(a, b));
  const std::size_t at = std::ranges::mismatch(smaller, larger).in1 - smaller.begin();
  if (larger.size() > smaller.size()) {
    return larger.erase(at, 1) == smaller ? wrong_digit : other_number;
  }
  if (at == larger.size()) return 0;
  if (larger.substr(at + 1) == smaller.substr(at + 1)) {
    const std::string digits{smaller[at], larger[at]};
    return std::ranges::count(similar_digits, digits) > 0 ? misread_digit : wrong_digit;
  }
  std::swap(larger[at], larger[at + 1]);
  return larger == smaller ? misread_digit : other_number;
}

/// The cost of writing a clue in the one node for the other.
int cell_cost(const MoveGraph& graph, int node, int other) {
  const Cell a = graph.cell(node);
  const Cell b = graph.cell(other);
  return std::abs(a.row - b.row) <= 1 && std::abs(a.col - b.col) <= 1 ? adjacent_cell : other_cell;
}

/// Of a mend or a correction: how many solutions it leaves, and its cost. The lowest is the best.
using MendRank = std::pair<std::size_t, int>;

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

  std::pair<MendRank, Mend> best() const {
    std::vector<MendRank> ranks;
    ranks.reserve(solutions_.size());
    std::vector<Correction> corrections;
    for (int index = 0; index < std::ssize(solutions_); ++index) {
      ranks.push_back(correct(index, corrections));
    }
    const int index = static_cast<int>(std::ranges::min_element(ranks) - ranks.begin());
    correct(index, corrections);
    Mend mend{{slip_.kind, slip_.givens, solutions_[index]}, corrections, rest_};
    for (const Correction& correction : corrections) {
      if (correction.node == Correction::dropped) continue;
      give(mend.problem, {{correction.node}}, solutions_[index]);
    }
    return {ranks[index], std::move(mend)};
  }

 private:
  /// The best corrections that agree with one of the solutions.
  MendRank correct(int index, std::vector<Correction>& corrections) const {
    corrections.clear();
    std::vector<int> nodes;
    int total_cost = 0;
    for (const Given& wrong : slip_.givens) {
      Correction& correction = corrections.emplace_back(Correction{wrong});
      if (!wrong.is_clue()) {
        total_cost += other_number;
        continue;
      }
      MendRank least{solutions_.size() + 1, 0};
      for (const auto& [node, cost] : choices(wrong.node, index)) {
        const MendRank rank{agreeing({node}, index), cost};
        if (rank >= least || std::ranges::count(nodes, node) > 0) continue;
        least = rank;
        correction.node = node;
      }
      if (correction.node != Correction::dropped) nodes.push_back(correction.node);
      total_cost += least.second;
    }
    return {agreeing(nodes, index), total_cost};
  }

  /// The nodes that could take the right clue, each with the cost of that mistake.
  std::vector<std::pair<int, int>> choices(int node, int index) const {
    const MoveGraph& graph = *problem_.graph;
    const std::vector<int>& values = values_[index];
    if (problem_.waypoints.empty()) {
      const int number = problem_.clues[node];
      std::vector<std::pair<int, int>> found{{node, number_cost(number + 1, values[node] + 1)}};
      // A number that is too large, or that another clue has, cannot move.
      if (number < graph.size() && rest_.clues[solutions_[index][number]] == Problem::blank) {
        const int home = solutions_[index][number];
        found.emplace_back(home, cell_cost(graph, node, home));
      }
      return found;
    }
    // A waypoint may move only to a cell that the path visits between the same two waypoints.
    std::vector<std::pair<int, int>> found{{node, wrong_digit}};
    int before = 0;
    for (auto earlier = problem_.waypoints.begin(); *earlier != node; ++earlier) {
      before += contains(slip_.givens, {*earlier}) ? 0 : 1;
    }
    for (int other = 0; other < graph.size(); ++other) {
      if (values[other] != before || std::ranges::count(problem_.waypoints, other) > 0) continue;
      found.emplace_back(other, cell_cost(graph, node, other));
    }
    return found;
  }

  /// How many solutions have the same numbers in these nodes as the one at `index`.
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

/// For a swap or a moved end, which have only one correction.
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

/// The likeliest change of a digit in the slip's one clue that makes the problem unique. A sample
/// of many solutions can miss it.
std::optional<std::pair<MendRank, Mend>> unique_by_one_digit(const Problem& problem,
                                                             const Slip& slip, Meter& meter) {
  const Given wrong = slip.givens.front();
  if (slip.givens.size() > 1 || !wrong.is_clue() || !problem.waypoints.empty()) return std::nullopt;
  for (const int cost : {misread_digit, wrong_digit}) {
    for (int number = 0; number < problem.size(); ++number) {
      if (number_cost(problem.clues[wrong.node] + 1, number + 1) != cost) continue;
      if (std::ranges::count(problem.clues, number) > 0) continue;
      Problem mended = problem;
      mended.clues[wrong.node] = number;
      const Sample sample = probe(mended, 2, effort_for_comparing, meter);
      if (sample.verdict() != Verdict::unique) continue;
      const Slip solved{slip.kind, slip.givens, sample.solutions.front()};
      return std::pair(MendRank{1, cost}, Mend{solved, {{wrong, wrong.node}}, std::move(mended)});
    }
  }
  return std::nullopt;
}

std::pair<MendRank, Mend> ranked_mend(const Problem& problem, const Slip& slip,
                                      const Order& recorded, Meter& meter) {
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
    if (is_recorded_solved(mend.problem)) return {MendRank(), std::move(mend)};
    const Sample sample = solutions_of(mend.problem);
    const bool is_counted = sample.ending == Ending::exhausted;
    const Correction& first = mend.corrections.front();
    return {MendRank{is_counted ? sample.solutions.size() : most_solutions_compared,
                     cell_cost(*problem.graph, first.wrong.node, first.node)},
            std::move(mend)};
  }
  const Problem rest = without(problem, slip.givens);
  if (is_recorded_solved(rest))
    return {MendRank(), mend_of(problem, {slip.kind, slip.givens, recorded})};
  Sample sample = solutions_of(rest);
  const bool is_counted = sample.ending == Ending::exhausted;
  auto best = Corrector(problem, slip, std::move(sample.solutions)).best();
  if (is_counted) return best;
  ++best.first.first;  // It may also leave solutions that are not in the sample.
  return unique_by_one_digit(problem, slip, meter).value_or(best);
}

}  // namespace

std::vector<Mend> likeliest_mends(const Problem& problem, const std::vector<Slip>& slips,
                                  const Order& recorded, Meter& meter) {
  SubBudget share(meter, work_for_comparing + setups_for_comparing * setup_work(problem));
  std::multimap<MendRank, Mend> by_rank;
  for (const Slip& slip : slips)
    by_rank.insert(ranked_mend(problem, slip, recorded, share.meter()));
  std::vector<Mend> mends;
  mends.reserve(slips.size());
  for (auto& [rank, mend] : by_rank) mends.push_back(std::move(mend));
  return mends;
}

Mend mend_of(const Problem& problem, const Slip& slip) {
  if (slip.kind != Slip::Kind::stray) return exact_mend(problem, slip);
  return Corrector(problem, slip, {slip.solution}).best().second;
}

}  // namespace leaper::designing
