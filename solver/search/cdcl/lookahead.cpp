// A poor decision near the root can double the whole search, and the brancher only guesses. So
// where much depends on it, measure: an edge is good if using it and cutting it both leave far
// fewer possibilities. This shortens the slowest proofs most, which are the ones that people
// notice.

#include "search/cdcl/lookahead.hpp"

namespace leaper::search {
namespace {

// Near enough to a multiple of log2, and unlike std::log the same on every platform.
std::int64_t rough_log(int count) {
  constexpr int dropped_bits = 16;
  return std::bit_cast<std::int32_t>(static_cast<float>(count)) >> dropped_bits;
}

std::int64_t log_domain_size(const Domains& domains) {
  return vectorised([&] {
    std::int64_t sum = 0;
    for (int cell = 0; cell < domains.model().size(); ++cell) {
      const Domains::Ways ways = domains.ways(cell);
      sum += rough_log(domains.count(cell) * (1 + std::popcount(ways.live & ~ways.used)));
    }
    return sum;
  });
}

}  // namespace

void decide_by_lookahead(Propagator& propagator, std::span<const int> edge_words, Meter& meter) {
  Domains& domains = propagator.domains();
  const std::int64_t before = log_domain_size(domains);
  int best = edge_words.front();
  std::int64_t best_score = 0;
  for (const int word : edge_words) {
    std::int64_t score = 1;
    for (const Word gone : {Edge::may_be_cut, Edge::may_be_used}) {
      domains.open_level();
      domains.remove(word, gone, {Rule::decision});
      if (propagator.propagate(meter) != Propagator::Outcome::stable) return;
      score *= before - log_domain_size(domains);
      propagator.undo_to(domains.level() - 1);
    }
    if (score > best_score) {
      best_score = score;
      best = word;
    }
  }
  propagator.decide(best);
}

}  // namespace leaper::search
