// Conflict-driven clause learning over the propagator's own rules: use an edge, propagate, and at a
// conflict learn why and jump back to the decision that mattered. Plain backtracking solves
// one corner of a large board again for every guess in another; this does not.

#include "search/cdcl/cdcl_solver.hpp"

#include "search/cdcl/lookahead.hpp"

namespace leaper::search {
namespace {

constexpr std::uint64_t conflicts_between_pauses = 16;
constexpr int edges_to_look_at = 20;
constexpr int most_solutions_unsplit = 256;
constexpr int work_per_conflict = 16;
constexpr int cells_per_unit_of_work = 16;

}  // namespace

CdclSolver::CdclSolver(const Model& model, const Settings& settings)
    : propagator_(model, settings), brancher_(model) {
  if (settings.known_solution != nullptr) audit_.emplace(model, *settings.known_solution);
}

void CdclSolver::require_change(const std::vector<int>& cells, const std::vector<int>& numbers) {
  Domains& domains = propagator_.domains();
  const Model& model = domains.model();
  LearnedClause learned;
  int variables = 0;
  for (const int cell : cells) {
    const int first = static_cast<int>(learned.literals.size());
    for (int offset = 0; offset < model.row_words(); ++offset) {
      const int word = model.row(cell) + offset;
      const Word known = offset == numbers[cell] / word_bits ? bit(numbers[cell] % word_bits) : 0;
      const Word others = domains[word] & ~known;
      if (others != 0) learned.literals.push_back({others, word, model.row(cell)});
    }
    if (first == std::ssize(learned.literals)) continue;
    learned.watched[1] = first;
    ++variables;
  }
  if (variables == 0) exhausted_ = true;
  if (variables == 1) propagator_.clauses().add_and_apply(domains, learned);
  if (variables > 1) propagator_.clauses().add(domains, learned);
}

CdclSolver::Stop CdclSolver::run(Meter& meter) {
  leave_solution();
  while (!exhausted_) {
    const std::uint64_t before = meter.spent();
    const Propagator::Outcome outcome = propagator_.propagate(meter);
    if (outcome == Propagator::Outcome::cut_short) return Stop::cut_short;
    if (audit_) audit_->check_domains(propagator_.domains());
    if (RestartPolicy::is_deep(propagator_.domains().level())) deep_work_ += meter.spent() - before;
    if (outcome == Propagator::Outcome::conflict) {
      restarts_.note_conflict(propagator_.domains().level());
      exhausted_ = !learn_from_conflict();
      if (exhausted_) break;
      if (!meter.spend(work_per_conflict)) return Stop::cut_short;
      if (restarts_.conflicts() % conflicts_between_pauses == 0) return Stop::paused;
      continue;
    }
    if (propagator_.settings().restarts && restarts_.take_restart()) restart();
    propagator_.clauses().reduce(propagator_.domains());
    const std::optional<int> edge = brancher_.choose(propagator_.domains());
    if (!edge) {
      at_solution_ = true;
      if (audit_ && audit_->follows_decisions(propagator_.domains())) audit_.reset();
      return Stop::solution;
    }
    if (!meter.spend(propagator_.model().size() / cells_per_unit_of_work)) return Stop::cut_short;
    decide(*edge, meter);
  }
  return Stop::exhausted;
}

void CdclSolver::decide(int best_guess, Meter& meter) {
  const bool is_costly = restarts_.note_decision(propagator_.domains().level());
  if (!is_costly || !propagator_.settings().lookahead) return propagator_.decide(best_guess);
  decide_by_lookahead(propagator_, brancher_.shortlist(propagator_.model(), edges_to_look_at),
                      meter);
}

void CdclSolver::leave_solution() {
  if (!at_solution_) return;
  at_solution_ = false;
  ++solutions_since_split_;
  const std::uint64_t levels = propagator_.domains().level();
  conflicts_ += {1, levels, levels};
  exhausted_ = levels == 0;
  if (!exhausted_) learn(analysis().from_solution(propagator_, brancher_));
}

bool CdclSolver::learn_from_conflict() {
  if (propagator_.domains().level() == 0) return false;
  const std::uint64_t levels = propagator_.domains().level();
  const LearnedClause* learned = analysis().from_conflict(propagator_, brancher_, audit_);
  if (learned == nullptr) return false;
  conflicts_ += {1, levels, static_cast<std::uint64_t>(learned->glue)};
  learn(*learned);
  return true;
}

void CdclSolver::learn(const LearnedClause& learned) {
  assert(learned.level <= propagator_.domains().level());
  if (audit_) audit_->check_clause(learned);
  propagator_.undo_to(learned.level);
  propagator_.clauses().add_and_apply(propagator_.domains(), learned);
}

void CdclSolver::restart() {
  ++statistics().restarts;
  propagator_.undo_to(0);
  brancher_.randomise(restarts_.conflicts());
}

ConflictAnalysis& CdclSolver::analysis() {
  return analysis_ ? *analysis_ : analysis_.emplace(propagator_.model());
}

bool CdclSolver::has_many_solution_clauses() const {
  return solutions_since_split_ >= most_solutions_unsplit;
}

bool CdclSolver::return_to_root(Meter& meter) {
  leave_solution();
  if (exhausted_) return false;
  propagator_.undo_to(0);
  const Propagator::Outcome outcome = propagator_.propagate(meter);
  exhausted_ = outcome == Propagator::Outcome::conflict;
  return outcome == Propagator::Outcome::stable;
}

std::optional<CdclSolver> CdclSolver::split(Meter& meter) {
  Domains& domains = propagator_.domains();
  // In mid-proof the first decision parts what one thread would do now from what it would do next,
  // and so adds little work. At a solution it would leave every past solution in one half.
  std::optional<int> edge;
  if (!at_solution_ && domains.level() > 0) edge = domains.event(domains.level_start(1)).word;
  const bool goes_on = return_to_root(meter);
  solutions_since_split_ = 0;
  if (!goes_on) return std::nullopt;
  if (!edge || domains[*edge] != Edge::open) edge = brancher_.choose(domains);
  if (!edge) return std::nullopt;
  std::optional<CdclSolver> other(*this);
  other->statistics() = {};
  ++statistics().splits;
  if (audit_) (audit_->takes(*edge, Edge::may_be_used) ? other->audit_ : audit_).reset();
  other->propagator_.domains().cut(*edge, {});
  domains.use(*edge, {});
  return other;
}

}  // namespace leaper::search
