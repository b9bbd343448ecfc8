#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "count/frontier_plan.hpp"

namespace leaper {

/// A cycle's class is the number of its edges in the first half at each node of the separator.
/// Classes never mix, so they can be counted apart. A range is a stretch of them in lexicographic
/// order, which lets a sweep drop a state as soon as the first few nodes put it outside.
class ClassRange {
 public:
  /// The classes are laid along a line of this length, each as long as a guess at its size.
  static constexpr std::uint64_t whole = std::uint64_t{1} << 32;

  /// From the class at `begin` on that line, up to but not including the one at `end`.
  ClassRange(const FrontierPlan& first, const FrontierPlan& second, std::uint64_t begin,
             std::uint64_t end);

  bool is_whole() const { return is_whole_; }

  /// Whether a state of half `side` can end in the range. Exact after the last step that reaches
  /// the separator.
  template <typename Front>
  bool may_hold(const Front& front, const FrontierPlan::Step& step, int side) const {
    const auto bound = [&](std::size_t slot, bool highest) {
      const FrontierPlan::SeparatorNode& node = step.separator[slot];
      const int least = node.entered ? front.degree(slot) : 0;
      const int own = highest == (side == 0) ? std::min(2, least + node.edges_left) : least;
      return side == 0 ? own : 2 - own;
    };
    const auto is_before = [&](const std::vector<int>& degrees, bool highest) {
      for (std::size_t slot = 0; slot < degrees.size(); ++slot) {
        const int degree = bound(slot, highest);
        if (degree != degrees[slot]) return degree < degrees[slot];
      }
      return false;
    };
    return is_before(end_, false) && !is_before(begin_, true);
  }

 private:
  std::vector<int> begin_;
  std::vector<int> end_;
  bool is_whole_;
};

}  // namespace leaper
