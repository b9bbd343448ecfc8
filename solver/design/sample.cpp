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
  constexpr std::uint64_t work_for_a_few = 2'000'000;
  constexpr std::uint64_t work_for_many = 200'000;
  constexpr std::uint64_t work_per_solution = 1'000;
  Sample sample;
  const auto search =
      make_schedule(problem, {.on_one_thread = true}, meter, [&](const Order& order) {
        sample.solutions.push_back(order);
        return sample.solutions.size() < most;
      });
  Engine::State state = Engine::State::paused;
  const auto goes_on = [&] { return state == Engine::State::paused && !meter.exhausted(); };
  while (goes_on() && sample.solutions.size() < 2) state = search->run(1);
  const Turn more(meter, work_for_a_few);
  const auto comes_readily = [&] {
    const std::size_t found = sample.solutions.size();
    return found < few_solutions ? !more.is_over()
                                 : more.spent() < work_for_many + work_per_solution * found;
  };
  while (goes_on() && comes_readily()) state = search->run(1);
  sample.ending = ending_after(state);
  return sample;
}

Sample probe(const Problem& problem, std::size_t most, int effort, Meter& meter) {
  constexpr std::uint64_t least_sample_work = 5'000;
  constexpr std::uint64_t work_per_cell = 50;
  if (!meter.spend(setup_work(problem))) return {};
  SubBudget budget(meter, effort * (least_sample_work + work_per_cell * problem.size()));
  return sample_solutions(problem, most, budget.meter());
}

}  // namespace leaper::designing
