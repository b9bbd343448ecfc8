#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"
#include "search/propagators/places.hpp"

namespace leaper::search {

/// Keeps to the conditions that a puzzle's trail puts on moves.
class MoveConditions {
 public:
  explicit MoveConditions(const Model& model);

  /// Queues the cells whose moves rested on what an event removed.
  void notify(const Model& model, const Event& event);

  bool idle() const { return queue_.empty(); }
  void revise_next(Domains& domains);
  void clear();

  /// Of Rule::move_conditions, with the event undone.
  void explain(const Domains& domains, const Event& event, Word bits, Nogood& nogood) const;

 private:
  /// A TrailCondition, in terms of cells.
  struct Way {
    std::vector<int> later;
    int earlier = Graph::none;
  };
  /// One direction of an edge. Arc 2k is edge k forward, and arc 2k + 1 is its reverse.
  struct Arc {
    bool exists = false;
    int from = 0;
    int to = 0;
    int edge_word = 0;
    /// One must hold, unless there are none.
    std::vector<Way> ways;
  };
  struct Arcs {
    std::vector<Arc> all;
    /// For each cell, the cells to revise when it loses a number.
    std::vector<std::vector<int>> watchers;
  };

  static std::shared_ptr<const Arcs> make_arcs(const Model& model);
  const Arc& arc(int index) const { return arcs_->all[index]; }
  static int arc_from(const Model& model, int cell, const Slot& slot);
  void wake(int cell);

  Word unblocked(const Domains& domains, const Arc& move, int offset, bool at_root) const;
  Word departures(const Domains& domains, int index, int offset) const;
  Word arrivals(const Domains& domains, int index, int offset) const;
  bool is_possible(const Domains& domains, int index) const;
  void revise_numbers(Domains& domains, int cell, int offset) const;
  void order_cells(Domains& domains, int index) const;

  void explain_numbers(const Domains& domains, int word, Word numbers, Nogood& nogood) const;
  void explain_departures(const Domains& domains, int index, int offset, Word numbers,
                          Nogood& nogood) const;
  void explain_arrivals(const Domains& domains, int index, int offset, Word numbers,
                        Nogood& nogood) const;
  void explain_blocked(const Domains& domains, const Way& way, int offset, Word numbers,
                       Nogood& nogood) const;
  void explain_impossible(const Domains& domains, int index, Nogood& nogood) const;
  void blame_before(const Model& model, int cell, int place, Nogood& nogood) const;
  void blame_after(const Model& model, int cell, int place, Nogood& nogood) const;

  Places places_;
  std::shared_ptr<const Arcs> arcs_;
  std::deque<int> queue_;
  std::vector<char> queued_;
};

}  // namespace leaper::search
