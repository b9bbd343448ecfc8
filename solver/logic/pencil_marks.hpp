#pragma once

#include <span>
#include <vector>

#include "logic/chain.hpp"

namespace leaper::logic {

/// Where a mark on the board comes from.
struct Source {
  enum class Kind { link, player, step, supposition, consequence };

  Kind kind = Kind::link;
  /// Of the step, or of the consequence within its what-if. Both count from 1.
  int number = 0;

  auto operator<=>(const Source&) const = default;
};

struct Mark {
  Fact fact;
  Source source;
  /// See Technique::reserves_cells.
  bool is_reservation = false;
};

using Marks = std::vector<Mark>;

void write_marks(Notes& notes, std::span<const Mark> marks);

/// Some of `marks` with which the sheet meets the goal, and none of which can be spared. It must
/// meet the goal with all of them. Earlier ones are preferred, and the sheet is left as it was.
Marks needed_marks(Notes& notes, std::span<const Mark> marks, const Goal& goal);

}  // namespace leaper::logic
