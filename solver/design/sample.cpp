#include "design/sample.hpp"

#include "design/sub_budget.hpp"

namespace leaper::designing {

Verdict Sample::verdict() const {
  if (solutions.size() > 1) return Verdict::multiple;
  if (ending != Ending::exhausted) return Verdict::unknown;
  return solutions.empty() ? Verdict::none : Verdict::unique;
}

Sample sample_solutions(const Problem& problem, std::size_t most, Meter& meter) {
  Sample sample;
  sample.ending = find_solutions(problem, meter, [&](const Order& order) {
    sample.solutions.push_back(order);
    return sample.solutions.size() < most;
  });
  return sample;
}

Sample sample_briefly(const Problem& problem, std::size_t most, Meter& meter) {
  constexpr std::uint64_t work_for_more = 3'000'000;
  const std::uint64_t start = meter.spent();
  Sample two = sample_solutions(problem, 2, meter);
  if (two.ending != Ending::satisfied) return two;
  two.ending = Ending::cut_short;
  const std::uint64_t cost = meter.spent() - start;
  if (cost > work_for_more) return two;
  SubBudget budget(meter, cost + work_for_more);
  Sample more = sample_solutions(problem, most, budget.meter());
  return more.solutions.size() < 2 ? two : more;
}

// A search starts with a bit for each cell and number.
std::uint64_t setup_work(const Problem& problem) {
  const std::uint64_t size = problem.size();
  return 4 * size + size * size / 256;
}

Sample probe(const Problem& problem, std::size_t most, int effort, Meter& meter) {
  constexpr std::uint64_t least_sample_work = 5'000;
  constexpr std::uint64_t work_per_cell = 50;
  if (!meter.spend(setup_work(problem))) return {};
  SubBudget budget(meter, effort * (least_sample_work + work_per_cell * problem.size()));
  return sample_solutions(problem, most, budget.meter());
}

}  // namespace leaper::designing
