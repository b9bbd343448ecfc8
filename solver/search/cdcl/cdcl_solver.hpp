#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "search/cdcl/brancher.hpp"
#include "search/cdcl/conflict_analysis.hpp"
#include "search/cdcl/restart_policy.hpp"
#include "search/cdcl/solution_audit.hpp"
#include "search/propagator.hpp"

namespace leaper::search {

/// Lazy clause generation: a clause is learned from every conflict. It can be paused, and split in
/// two.
class CdclSolver {
 public:
  enum class Stop { solution, exhausted, paused, cut_short };

  /// Sums over some conflicts, which show how much learning prunes. A solution counts as one.
  struct Conflicts {
    void operator+=(const Conflicts& more) {
      *this = {count + more.count, levels + more.levels, glue + more.glue};
    }

    std::uint64_t count = 0;
    /// The decisions that stood, and how many of them the learned clauses rested on.
    std::uint64_t levels = 0;
    std::uint64_t glue = 0;
  };

  /// The model must be possible, and outlive this.
  explicit CdclSolver(const Model& model, const Settings& settings = {});

  /// Before the search starts: accept only solutions in which one of `cells` does not hold the
  /// number that `numbers` gives it.
  void require_change(const std::vector<int>& cells, const std::vector<int>& numbers);

  /// Goes on to the next solution. It pauses now and then, so that the caller may split it.
  Stop run(Meter& meter);
  /// The work spent deep in the tree since this was last asked. A proof spends little there.
  std::uint64_t take_deep_work() { return std::exchange(deep_work_, 0); }
  /// Just after Stop::solution.
  Order solution() const { return propagator_.solution(); }

  /// Undoes every decision and propagates. False if nothing is left to search, or the meter ran
  /// out.
  bool return_to_root(Meter& meter);
  /// Keeps the solutions that use some edge, and returns a search for the others. Returns nothing
  /// if there is no such edge, or the meter ran out.
  std::optional<CdclSolver> split(Meter& meter);
  /// Whether it is time to split, so that the clauses that forbid past solutions stay few.
  bool has_many_solution_clauses() const;

  /// Those since this was last asked.
  Conflicts take_conflicts() { return std::exchange(conflicts_, {}); }
  const Domains& domains() const { return propagator_.domains(); }
  Statistics& statistics() { return propagator_.statistics(); }

 private:
  void decide(int best_guess, Meter& meter);
  void leave_solution();
  bool learn_from_conflict();
  void learn(const LearnedClause& learned);
  void restart();
  ConflictAnalysis& analysis();

  Propagator propagator_;
  Brancher brancher_;
  RestartPolicy restarts_;
  std::optional<ConflictAnalysis> analysis_;  // Most published puzzles never need one.
  std::optional<SolutionAudit> audit_;        // While the known solution is still to be found here.
  Conflicts conflicts_;
  std::uint64_t deep_work_ = 0;
  bool at_solution_ = false;
  bool exhausted_ = false;
  int solutions_since_split_ = 0;
};

}  // namespace leaper::search
