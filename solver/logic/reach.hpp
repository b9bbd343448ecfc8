#pragma once

#include <cstdint>
#include <vector>

#include "logic/entries.hpp"
#include "logic/lines.hpp"
#include "support/meter.hpp"

namespace leaper::logic {

/// Which numbers can reach which cells. A cell keeps a number only while one neighbour can hold
/// the number before and another the number after, and those two include any that it is joined to.
///
/// Nothing passes through a cell that is filled, so each claim made here is about one stretch, and
/// a player checks it by counting moves from that stretch's two ends. It also lets a stretch be
/// left untracked until a technique needs it: long ones cost most, and easy techniques skip them.
class Reach {
 public:
  /// Nothing is tracked yet. The arguments must outlive this. With waypoints it holds nothing.
  Reach(const Entries& entries, const Lines& lines, Meter& meter);

  /// An untracked number has no place.
  bool is_tracked(int number) const { return tracked_.has(0, number); }
  bool has(int node, int number) const { return numbers_.has(node, number); }
  int number_count(int node) const { return numbers_.count(node); }
  int place_count(int number) const { return places_.count(number); }
  /// A row for each node.
  const BitMatrix& numbers() const { return numbers_; }
  /// A row for each number.
  const BitMatrix& places() const { return places_; }
  /// Whether the two ends of a way can hold consecutive numbers, either way round.
  bool can_use(int way) const;
  /// Whether three nodes can hold consecutive numbers, in this order.
  bool can_pass(int before, int node, int after) const;

  void track(const Stretch& stretch);
  /// Entries has just had this number written.
  void fill(int node, int number);
  void strike(int node, int number);
  /// Has settle() look at a node again.
  void wake(int node) {
    if (is_queued_[node] != 0 || number_count(node) == 0 || !entries_->is_empty(node)) return;
    is_queued_[node] = 1;
    queue_.push_back(node);
  }
  /// If the meter runs out, some numbers are left where they cannot be.
  void settle();

  /// A settled state to come back to.
  std::size_t version() const { return changes_.size(); }
  void restore(std::size_t version);

 private:
  /// Bits of one word of a node's numbers were flipped. If `node` is `none`, those of tracked_.
  struct Change {
    int node;
    int word;
    Word bits;
  };

  /// A word of the numbers that are one above, or one below, a number that `node` may hold.
  Word above(int node, int word) const;
  Word below(int node, int word) const;
  /// A word of the numbers that the trail lets move on along a way, each plus `shift`.
  Word movers(int way, int word, int shift) const;
  template <bool has_trail>
  Word supported(int node, int word) const;
  void revise(int node);
  /// Takes numbers from a node, and wakes the neighbours that may have relied on them.
  void drop(int node, int word, Word bits);
  void mark_tracked(int number);
  void add(int node, int number);
  const SolvedPuzzle* puzzle_;
  const Entries* entries_;
  const Lines* lines_;
  Meter* meter_;
  BitMatrix numbers_;
  BitMatrix places_;
  BitMatrix tracked_;
  std::vector<int> queue_;
  std::vector<std::uint8_t> is_queued_;
  std::vector<Change> changes_;
};

}  // namespace leaper::logic
