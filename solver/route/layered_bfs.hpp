#pragma once

#include <cstdint>
#include <vector>

#include "route/state_space.hpp"
#include "support/meter.hpp"

namespace leaper {

/// Breadth-first search over states, one move at a time. A shortest route never comes to a state
/// later than it could, so each state belongs to the one front that reaches it first.
class LayeredBfs {
 public:
  /// `first_moves` lets a ride stop at a cell already reached, which makes a rider's search linear.
  enum class Report { first_moves, all_moves };

  /// `space` and `meter` must outlive this.
  LayeredBfs(const StateSpace& space, Cell start, Report report, Meter& meter)
      : space_(space),
        meter_(meter),
        report_(report),
        front_{start},
        seen_(space.states()),
        settled_(space.states()) {
    seen_[space.size().index(start)] = settled_[space.size().index(start)] = true;
  }

  ~LayeredBfs() { meter_.report("cells_visited", visited_); }

  int time() const { return time_; }
  /// The cells of the states that take time() moves to reach, in the order they were reached.
  const std::vector<Cell>& front() const { return front_; }
  /// Whether `cell` is in the front, or was a whole number of periods ago.
  bool has_reached(Cell cell) const { return seen_[first_state_ + space_.size().index(cell)]; }

  /// Moves the front on. Calls on_move(place in the old front, cell, whether it is the first move
  /// to that cell) for moves into the new front. Returns false if the meter ran out.
  template <typename OnMove>
  [[gnu::flatten]] bool advance(OnMove&& on_move) {
    const Size size = space_.size();
    first_state_ = space_.first_state(++time_);
    const auto covered = [&](Cell cell) {
      return report_ == Report::first_moves && settled_[size.index(cell)];
    };
    next_.clear();
    for (std::size_t place = 0; place < front_.size(); ++place) {
      int moves = 0;
      const auto visit = [&](Cell cell) {
        ++moves;
        const std::int64_t state = first_state_ + size.index(cell);
        if (!seen_[state]) {
          seen_[state] = true;
          next_.push_back(cell);
          on_move(place, cell, true);
        } else if (report_ == Report::all_moves && !settled_[state]) {
          on_move(place, cell, false);
        }
      };
      space_.for_each_next(front_[place], time_, visit, covered);
      if (!meter_.spend(1 + moves / moves_per_unit)) return false;
    }
    front_.swap(next_);
    visited_ += front_.size();
    for (const Cell cell : front_) settled_[first_state_ + size.index(cell)] = true;
    meter_.set_progress({"moves", static_cast<std::uint64_t>(time_)});
    return true;
  }

 private:
  static constexpr int moves_per_unit = 16;

  const StateSpace& space_;
  Meter& meter_;
  Report report_;
  std::uint64_t visited_ = 1;
  int time_ = 0;
  std::int64_t first_state_ = 0;
  std::vector<Cell> front_;
  std::vector<Cell> next_;
  std::vector<bool> seen_;
  std::vector<bool> settled_;  // Seen in a finished front.
};

}  // namespace leaper
