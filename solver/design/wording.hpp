#pragma once

#include <string>
#include <vector>

#include "design/mend.hpp"

namespace leaper::designing {

/// "12 in r3c4, 17 in r5c1 and the link r1c1-r1c2". The givens are the puzzle's own.
std::string givens_text(const Givens& givens, const Puzzle& puzzle);

/// "the arrows in r1c2 and r3c4".
std::string arrows_text(const std::vector<Cell>& arrows);

/// Explanation::mend, from mends with the likeliest first.
std::string mends_text(const std::vector<Mend>& mends, const Puzzle& puzzle);

/// For a mend whose givens are all clues.
ClueMend clue_mend(const Mend& mend, const Puzzle& puzzle);

/// Repair::changes, for a repair of `before` that began with those corrections.
std::vector<std::string> changes_text(const Puzzle& before, const Repair& repair,
                                      const std::vector<Correction>& corrections,
                                      const MoveGraph& graph);

}  // namespace leaper::designing
