#pragma once

#include <string>
#include <utility>

#include "leaper/design.hpp"

#include "logic/technique.hpp"

namespace leaper::designing {

/// The easiest and the hardest grade that have scores in a band. Throws Error if it is no band.
std::pair<Grade, Grade> grades_of(const ScoreBand& band);

/// "from 2.25 to 2.30".
std::string band_text(const ScoreBand& band);

/// The techniques that a puzzle to be designed may call for. Its ceiling is the hardest grade that
/// will do. Throws Error if the options contradict one another, or name a technique that does not
/// apply. `by_lines` says that the puzzle will be solved by drawing lines.
logic::Repertoire repertoire_for(const DesignOptions& options, const MoveGraph& graph,
                                 bool by_lines);

}  // namespace leaper::designing
