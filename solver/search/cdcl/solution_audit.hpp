#pragma once

#include <string_view>
#include <vector>

#include "search/propagator.hpp"

namespace leaper::search {

/// Checks that no reasoning excludes a known solution. A wrong explanation would otherwise show
/// only as a rare false "unique". Each check throws std::logic_error if it fails.
class SolutionAudit {
 public:
  SolutionAudit(const Model& model, const Order& solution);

  /// Whether the solution takes one of these bits.
  bool takes(int word, Word bits) const { return (solution_[word] & bits) != 0; }
  /// Whether every decision standing is true of the solution.
  bool follows_decisions(const Domains& domains) const;

  /// After propagation: unless a decision excluded the solution, it is still there.
  void check_domains(const Domains& domains) const;
  /// With the event undone: its reason names only bits that are gone, and if it removed a bit of
  /// the solution, then so did the reason.
  void check_explanation(Propagator& propagator, const Event& event);
  void check_clause(const LearnedClause& learned) const;

 private:
  void add_numbers_and_edges(const Model& model, const std::vector<int>& numbers);
  void add_stretches(const Model& model, const std::vector<int>& numbers);

  std::vector<Word> solution_;  // Laid out as the domains are.
  Nogood reason_;
};

}  // namespace leaper::search
