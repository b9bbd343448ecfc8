#pragma once

#include <optional>
#include <vector>

#include "search/cdcl/brancher.hpp"
#include "search/cdcl/solution_audit.hpp"
#include "search/nogood.hpp"
#include "search/propagator.hpp"

namespace leaper::search {

/// Turns a dead end into a clause that keeps the search from coming back to it. Both functions
/// undo at least one level. The clause is valid until the next call.
class ConflictAnalysis {
 public:
  explicit ConflictAnalysis(const Model& model) : nogood_(model) {}

  /// From a conflict. Nothing if it rests on no decision, so that there is no solution left.
  const LearnedClause* from_conflict(Propagator& propagator, Brancher& brancher,
                                     std::optional<SolutionAudit>& audit);
  /// From a solution above level 0: not all of its decisions again.
  const LearnedClause& from_solution(Propagator& propagator, Brancher& brancher);

 private:
  std::optional<int> trace_level(Propagator& propagator, std::optional<SolutionAudit>& audit);
  bool is_uip(const Domains& domains, int variable) const;
  void write_clause(const Domains& domains, int cause, Brancher& brancher);

  Nogood nogood_;
  LearnedClause learned_;
  std::vector<int> level_seen_;
};

}  // namespace leaper::search
