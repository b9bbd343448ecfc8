// A literal here is a set of values, not one value: "this cell holds one of 7, 9 or 31". So a
// clause has about one literal a cell, and when a single variable is left it removes many numbers
// at once. Two literals of each clause are watched, as in any SAT solver.
//
// Few clauses are kept. They are long, so visiting them soon costs more than they save.

#include "search/cdcl/clauses.hpp"

#include <algorithm>

namespace leaper::search {
namespace {

// Set by the benchmark, on which anything within a factor of two does about as well.
constexpr int lasting_glue = 3;
constexpr int clauses_between_reductions = 150;
constexpr int more_each_reduction = 5;
constexpr int age_worth_one_glue = 30;

bool is_satisfied(const Model& model, const Literal& literal, Word value) {
  return !model.holds_numbers(literal.word) && (value & ~literal.bits) == 0;
}

}  // namespace

int Clauses::add(const Domains& domains, const LearnedClause& learned) {
  assert(std::is_sorted(learned.literals.begin(), learned.literals.end(),
                        [](const Literal& a, const Literal& b) { return a.word < b.word; }));
  watches_.resize(domains.model().word_count());
  if (free_places_.empty()) {
    free_places_.push_back(static_cast<int>(clauses_.size()));
    clauses_.emplace_back();
  }
  const int index = free_places_.back();
  free_places_.pop_back();
  clauses_[index] = {learned.literals, learned.watched, learned.glue, 0, ++clock_};
  literals_ += learned.literals.size();
  attach(domains.model(), index);
  return index;
}

void Clauses::add_and_apply(Domains& domains, const LearnedClause& learned) {
  apply(domains, add(domains, learned), 0);
}

Clauses::Watch Clauses::watch_for(const Model& model, const Clause& clause, int index, int side) {
  const Literal& other = clause.literals[clause.watched[1 - side]];
  const bool is_edge = model.holds_edge(other.word);
  return {clause.literals[clause.watched[side]].bits, index,
          static_cast<unsigned>(is_edge ? other.word : model.constant_word()),
          static_cast<unsigned>(is_edge ? Edge::open ^ other.bits : 1)};
}

void Clauses::attach(const Model& model, int index) {
  const Clause& clause = clauses_[index];
  if (clause.watched[0] == clause.watched[1]) return;
  for (const int side : {0, 1}) {
    watches_[clause.literals[clause.watched[side]].word].push_back(
        watch_for(model, clause, index, side));
  }
}

void Clauses::visit_watches(Domains& domains, int word, Word gone) {
  std::vector<Watch>& watches = watches_[word];
  // Most watches need nothing, and are sifted out without a branch.
  if (due_.size() < watches.size()) due_.resize(2 * watches.size());
  const Word value = domains[word];
  int count = 0;
  for (int place = 0; place < std::ssize(watches); ++place) {
    const Watch& watch = watches[place];
    due_[count] = place;
    count += int{(watch.bits & value) == 0} & int{(watch.bits & gone) != 0} &
             int{(domains[watch.blocker_word] & watch.blocker_bit) != 0};
  }
  while (count > 0 && !domains.failed()) {
    Watch& watch = watches[due_[--count]];
    const int index = watch.clause;
    const Clause& clause = clauses_[index];
    const int side = clause.literals[clause.watched[0]].word == word ? 0 : 1;
    const Literal& other = clause.literals[clause.watched[1 - side]];
    if (is_satisfied(domains.model(), other, domains[other.word])) {
      watch = watch_for(domains.model(), clause, index, side);
    } else if (move_watch(domains, index, side)) {
      watch = watches.back();
      watches.pop_back();
    } else {
      apply(domains, index, 1 - side);
    }
  }
}

bool Clauses::move_watch(const Domains& domains, int index, int side) {
  Clause& clause = clauses_[index];
  const std::vector<Literal>& literals = clause.literals;
  const int other = literals[clause.watched[1 - side]].variable;
  const auto can_hold = [&](const Literal& literal) {
    return (domains[literal.word] & literal.bits) != 0 && literal.variable != other;
  };
  const auto middle = literals.begin() + clause.resume;
  auto found = std::find_if(middle, literals.end(), can_hold);
  if (found == literals.end()) {
    found = std::find_if(literals.begin(), middle, can_hold);
    if (found == middle) return false;
  }
  clause.resume = clause.watched[side] = static_cast<int>(found - literals.begin());
  watches_[found->word].push_back(watch_for(domains.model(), clause, index, side));
  return true;
}

// Narrows the variable of one watched literal to what the clause allows it.
void Clauses::apply(Domains& domains, int index, int side) const {
  const std::vector<Literal>& literals = clauses_[index].literals;
  auto own = literals.begin() + clauses_[index].watched[side];
  const int variable = own->variable;
  while (own != literals.begin() && own[-1].variable == variable) --own;
  const int end = variable + domains.model().words_of(variable);
  for (int word = variable; word < end; ++word) {
    const Word kept = own != literals.end() && own->word == word ? (own++)->bits : 0;
    if ((domains[word] & ~kept) != 0) domains.remove(word, ~kept, {Rule::clause, index});
  }
}

void Clauses::explain(const Domains& domains, const Event& event, Nogood& nogood) {
  Clause& clause = clauses_[event.detail];
  clause.last_used = clock_;
  const int variable = domains.model().variable(event.word);
  // The clause accounts for all the values that it forbids the variable, however they went.
  int word = variable;
  for (const Literal& literal : clause.literals) {
    if (literal.variable != variable) {
      nogood.blame(literal.word, literal.bits);
      continue;
    }
    while (word < literal.word) nogood.absolve(word++, all_bits);
    nogood.absolve(word++, ~literal.bits);
  }
  while (word < variable + domains.model().words_of(variable)) nogood.absolve(word++, all_bits);
}

void Clauses::reduce(const Domains& domains) {
  if (clock_ < next_reduction_ + clauses_between_reductions) return;
  next_reduction_ = clock_ + std::int64_t{more_each_reduction} * ++reductions_;
  const Model& model = domains.model();
  std::vector<bool> is_reason(clauses_.size());
  for (int index = 0; index < domains.trail_size(); ++index) {
    if (domains.event(index).rule == Rule::clause) is_reason[domains.event(index).detail] = true;
  }
  const auto forget = [&](int index) {
    literals_ -= clauses_[index].literals.size();
    clauses_[index].literals = std::vector<Literal>();
    free_places_.push_back(index);
  };
  std::vector<std::pair<std::int64_t, int>> by_worth;
  for (int index = 0; index < std::ssize(clauses_); ++index) {
    const Clause& clause = clauses_[index];
    if (clause.literals.empty()) continue;
    for (const int watched : clause.watched) watches_[clause.literals[watched].word].clear();
    if (is_reason[index]) continue;
    if (std::any_of(clause.literals.begin(), clause.literals.end(), [&](const Literal& literal) {
          return is_satisfied(model, literal, *domains.at_root(literal.word));
        })) {
      forget(index);
    } else if (clause.glue > lasting_glue) {
      by_worth.emplace_back(clause.last_used - std::int64_t{age_worth_one_glue} * clause.glue,
                            index);
    }
  }
  std::sort(by_worth.begin(), by_worth.end());
  for (std::size_t i = 0; i < by_worth.size() / 2; ++i) forget(by_worth[i].second);
  for (int index = 0; index < std::ssize(clauses_); ++index) {
    if (!clauses_[index].literals.empty()) attach(model, index);
  }
}

}  // namespace leaper::search
