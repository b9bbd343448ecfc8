#pragma once

#include <optional>

#include "search/cdcl/clauses.hpp"
#include "search/domains.hpp"
#include "search/propagators/all_different.hpp"
#include "search/propagators/edge_pairs.hpp"
#include "search/propagators/move_conditions.hpp"
#include "search/propagators/no_subtour.hpp"
#include "search/propagators/support.hpp"
#include "search/propagators/waypoints.hpp"
#include "search/settings.hpp"
#include "search/statistics.hpp"
#include "support/meter.hpp"

namespace leaper::search {

/// The domains, and all the rules that narrow them. A copy is independent of its original.
class Propagator {
 public:
  enum class Outcome { stable, conflict, cut_short };

  /// The model must be possible, and outlive this.
  Propagator(const Model& model, const Settings& settings);

  const Model& model() const { return domains_.model(); }
  Domains& domains() { return domains_; }
  const Domains& domains() const { return domains_; }
  Clauses& clauses() { return clauses_; }
  const Settings& settings() const { return settings_; }
  Statistics& statistics() { return statistics_; }

  /// Applies the rules until none has more to say. If no edge is then open, this is a solution.
  /// Exhausts the meter rather than outgrow its memory, which is 1 GiB if it sets no limit.
  Outcome propagate(Meter& meter);
  Order solution() const;

  /// Opens a level by using an edge.
  void decide(int edge_word);
  void undo_to(int level);

  /// Blames what made an event remove `bits`. The event must be the one last undone.
  void explain(const Event& event, Word bits, Nogood& nogood);

 private:
  Outcome run_rules(Meter& meter);
  std::int64_t room_for_events(const Limits& limits) const;
  void react(int event_index);
  void settle();

  Settings settings_;
  Statistics statistics_;
  Domains domains_;
  Support support_;
  EdgePairs edge_pairs_;
  AllDifferent all_different_;
  NoSubtour no_subtour_;
  Waypoints waypoints_;
  std::optional<MoveConditions> conditions_;
  Clauses clauses_;
  int reacted_ = 0;  // How many events the rules have seen.
  int watched_ = 0;  // How many the clauses have.
  bool settled_ = false;
};

}  // namespace leaper::search
