// A proof of uniqueness is a shallow tree that must be searched whole, and a restart throws work
// away. A puzzle with too few clues is a deep tree in which an early mistake is never undone, and
// restarts are the cure. So only deep conflicts count towards a restart.

#include "search/cdcl/restart_policy.hpp"

#include <algorithm>
#include <bit>

namespace leaper::search {
namespace {

// Set by the benchmark.
constexpr int deep_level = 25;
constexpr std::uint64_t restart_unit = 100;
// About ten times what looking ahead costs, in conflicts.
constexpr std::uint64_t worth_looking_ahead = 200;

// 1, 1, 2, 1, 1, 2, 4, ... from index 1: within a log factor of the best restart schedule.
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

}  // namespace

bool RestartPolicy::is_deep(int level) {
  return level >= deep_level;
}

void RestartPolicy::note_conflict(int level) {
  ++conflicts_;
  if (is_deep(level)) ++deep_conflicts_;
}

// A decision is expected to cost what the last one at its level did.
bool RestartPolicy::note_decision(int level) {
  if (level >= tracked_levels) return false;
  for (int closed = level; closed < open_levels_; ++closed) {
    last_cost_[closed] = conflicts_ - opened_at_[closed];
  }
  opened_at_[level] = conflicts_;
  open_levels_ = level + 1;
  return last_cost_[level] >= worth_looking_ahead;
}

bool RestartPolicy::take_restart() {
  if (deep_conflicts_ < restart_unit * luby(restarts_ + 1)) return false;
  ++restarts_;
  deep_conflicts_ = 0;
  open_levels_ = 0;  // What a restart cuts short says nothing of what a proof would cost.
  return true;
}

}  // namespace leaper::search
