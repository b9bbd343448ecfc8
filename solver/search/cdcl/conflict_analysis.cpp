// A conflict is a variable that has lost every bit. Walking back along the trail, each blamed
// removal is replaced by the removals that caused it, until only one variable carries blame from
// the current level: the first unique implication point. Events are undone on the way, so a rule
// finds its reason in the very state in which it acted, and nothing need be stored for it.
//
// Shortening the clause afterwards, as SAT solvers do, saves no conflicts here.

#include "search/cdcl/conflict_analysis.hpp"

namespace leaper::search {

const LearnedClause* ConflictAnalysis::from_conflict(Propagator& propagator, Brancher& brancher,
                                                     std::optional<SolutionAudit>& audit) {
  const Domains& domains = propagator.domains();
  if (domains.level() == 0) return nullptr;
  nogood_.begin(domains);
  const int emptied = domains.emptied();
  for (int offset = 0; offset < domains.model().words_of(emptied); ++offset) {
    nogood_.blame(emptied + offset, all_bits);
  }
  while (domains.level() > 0) {
    const std::optional<int> cause = vectorised([&] { return trace_level(propagator, audit); });
    propagator.undo_to(domains.level() - 1);
    if (!cause) continue;
    write_clause(domains, *cause, brancher);
    return &learned_;
  }
  return nullptr;
}

const LearnedClause& ConflictAnalysis::from_solution(Propagator& propagator, Brancher& brancher) {
  const Domains& domains = propagator.domains();
  nogood_.begin(domains);
  int last = 0;
  for (int level = 1; level <= domains.level(); ++level) {
    const Event& decision = domains.event(domains.level_start(level));
    nogood_.blame(decision.word, decision.gone);
    last = decision.word;
  }
  propagator.undo_to(domains.level() - 1);
  write_clause(domains, last, brancher);
  learned_.glue = 0;  // It must never be forgotten.
  return learned_;
}

// Returns the one variable that carries this level's blame, or nothing if none is left to it.
std::optional<int> ConflictAnalysis::trace_level(Propagator& propagator,
                                                 std::optional<SolutionAudit>& audit) {
  Domains& domains = propagator.domains();
  const int start = domains.level_start(domains.level());
  for (int index = start; index < domains.trail_size(); ++index) {
    const Event& event = domains.event(index);
    nogood_.set_recent(event.word, nogood_.recent(event.word) | event.gone);
  }
  std::optional<int> cause;
  while (nogood_.pending_words() > 0) {
    const Event event = domains.event(domains.trail_size() - 1);
    const Word blamed = nogood_.blamed(event.word) & event.gone;
    if (blamed != 0 && is_uip(domains, domains.model().variable(event.word))) {
      cause = domains.model().variable(event.word);
      break;
    }
    assert(domains.trail_size() > start);
    domains.undo_event();
    if (audit) audit->check_explanation(propagator, event);
    if (blamed != 0) {
      propagator.explain(event, blamed, nogood_);
      nogood_.absolve(event.word, blamed);
    }
    nogood_.set_recent(event.word, nogood_.recent(event.word) & ~event.gone);
  }
  for (int index = start; index < domains.trail_size(); ++index) {
    nogood_.set_recent(domains.event(index).word, 0);
  }
  return cause;
}

// Whether all recent blame is on the variable, and the clause would take something from it.
bool ConflictAnalysis::is_uip(const Domains& domains, int variable) const {
  const int words = domains.model().words_of(variable);
  if (nogood_.pending_words() > words) return false;
  int pending = 0;
  Word forbidden = 0;
  for (int word = variable; word < variable + words; ++word) {
    pending += int{(nogood_.blamed(word) & nogood_.recent(word)) != 0};
    forbidden |= (domains[word] | nogood_.recent(word)) & ~nogood_.blamed(word);
  }
  return pending == nogood_.pending_words() && forbidden != 0;
}

void ConflictAnalysis::write_clause(const Domains& domains, int cause, Brancher& brancher) {
  const Model& model = domains.model();
  learned_.literals.clear();
  learned_.level = 0;
  learned_.glue = 0;
  level_seen_.assign(domains.level() + 1, 0);
  int bumped = -1;
  nogood_.drain([&](int word, Word bits) {
    const int variable = model.variable(word);
    if (variable != bumped) brancher.bump(model, bumped = variable);
    if (bits == 0) return;
    const int index = static_cast<int>(learned_.literals.size());
    learned_.literals.push_back({bits, word, variable});
    if (variable == cause) {
      if ((domains[word] & bits) != 0) learned_.watched[0] = index;
      return;
    }
    const int level = domains.level_of(word, bits);
    learned_.glue += 1 - level_seen_[level];
    level_seen_[level] = 1;
    if (level > learned_.level) {
      learned_.level = level;
      learned_.watched[1] = index;
    }
  });
  if (learned_.level == 0) learned_.watched[1] = learned_.watched[0];
  brancher.decay();
}

}  // namespace leaper::search
