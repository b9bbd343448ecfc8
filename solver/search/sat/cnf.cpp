#include "search/sat/cnf.hpp"

namespace leaper::sat {

void Cnf::add(std::span<const int> clause) {
  if (!meter_.spend(1 + clause.size() / 2)) throw Stopped();
  clause_.clear();
  for (const int literal : clause) {
    if (literal == -never || is_false(-literal)) return;
    if (literal != never) clause_.push_back(literal);
  }
  on_clause_(clause_);
}

void Cnf::add_exactly_one(std::vector<int> literals) {
  constexpr std::size_t most_for_pairwise = 6;
  std::erase(literals, never);
  add(literals);
  std::erase_if(literals, [&](int literal) { return is_false(literal); });
  if (literals.size() <= most_for_pairwise) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) add({-literals[i], -literals[j]});
    }
    return;
  }
  // Sinz's sequential counter.
  int any_earlier = literals.front();
  for (const int literal : std::span(literals).subspan(1)) {
    const int any_so_far = new_variable();
    add({-any_earlier, -literal});
    add({-any_earlier, any_so_far});
    add({-literal, any_so_far});
    any_earlier = any_so_far;
  }
}

}  // namespace leaper::sat
