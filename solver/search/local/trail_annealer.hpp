#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/engine.hpp"
#include "support/random.hpp"

namespace leaper::search {

/// A local search for a trail with clues. It finds solutions, perhaps the same ones again, and
/// never proves anything.
class TrailAnnealer : public Engine {
 public:
  static bool suits(const Problem& problem);

  /// The problem must suit it.
  TrailAnnealer(const Problem& problem, Meter& meter, OnOrder on_order);

  State run(std::uint64_t work) override;
  void adopt(const Order& solution) override;

 private:
  /// Gives the places from `first` to `last` a new order, in which no clue moves.
  struct Change {
    enum class Kind { swap, reverse, rotate };

    /// The place whose node comes to `place`.
    int source(int place) const;

    Kind kind = Kind::swap;
    int first = 0;
    int last = 0;
    /// Of a rotation: the place that becomes the first.
    int middle = 0;
  };

  int steps() const { return problem_.size() - (problem_.closed ? 0 : 1); }
  int next(int place) const { return place + 1 == problem_.size() ? 0 : place + 1; }
  int move_between(int from, int to) const { return moves_[from * problem_.size() + to]; }
  void start();
  void reweigh();
  std::optional<Change> draw_change();
  int cost_by_ends(const Change& change) const;
  void try_change(const Change& change);
  void apply(const Change& change);
  bool is_faulty(int step) const;

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  /// For each pair of nodes: no_move, or the move's place in conditions_.
  std::vector<int> moves_;
  std::vector<std::span<const TrailCondition>> conditions_;
  /// For each place, how many clues come before it or at it.
  std::vector<int> clues_up_to_;
  Order order_;
  std::vector<int> places_;
  /// For each step, from a place to the next, the cost of its being no move.
  std::vector<int> weights_;
  std::vector<int> faults_;
  std::vector<int> new_faults_;
  Order undo_;
  int cost_ = 0;
  int draws_left_ = 0;
  Random random_{0};
};

}  // namespace leaper::search
