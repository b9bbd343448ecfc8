#pragma once

#include <array>
#include <cstdint>

namespace leaper::search {

/// Says, from where the conflicts fall, when to start again and when to decide with care.
class RestartPolicy {
 public:
  /// Whether a search with so many decisions standing is guessing, rather than proving.
  static bool is_deep(int level);

  std::uint64_t conflicts() const { return conflicts_; }

  void note_conflict(int level);
  /// The search is at `level`, and about to decide. Returns whether to look ahead first.
  bool note_decision(int level);
  /// Whether to undo every decision now. It says so once.
  bool take_restart();

 private:
  static constexpr int tracked_levels = 16;

  std::uint64_t conflicts_ = 0;
  std::uint64_t deep_conflicts_ = 0;
  std::uint64_t restarts_ = 0;
  int open_levels_ = 0;
  std::array<std::uint64_t, tracked_levels> opened_at_{};
  std::array<std::uint64_t, tracked_levels> last_cost_{};
};

}  // namespace leaper::search
