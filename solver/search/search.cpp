#include "search/search.hpp"

#include "search/sat.hpp"
#include "support/random.hpp"

namespace leaper {

Ending find_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order, Method) {
  return find_by_sat(problem, meter, on_order);
}

Ending enumerate_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                           Shard shard) {
  return find_by_sat(problem, meter, [&](const Order& order) {
    std::uint64_t hash = 0;
    for (const int node : order) hash = Random::mix(hash + node + 1);
    return hash % shard.count != shard.index || on_order(order);
  });
}

RivalAnswer find_rival(const Problem& problem, const RivalQuestion& question, Meter& meter) {
  RivalAnswer answer;
  const Ending ending = find_solutions(problem, meter, [&](const Order& order) {
    if (order != question.known) answer = {Verdict::multiple, order};
    return answer.rival.empty();
  });
  if (ending == Ending::exhausted) answer.verdict = Verdict::unique;
  return answer;
}

}  // namespace leaper
