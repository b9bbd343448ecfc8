#pragma once

#include "leaper/design.hpp"

#include "logic/technique.hpp"

namespace leaper::designing {

/// The techniques that a puzzle to be designed may call for. Its ceiling is the hardest grade that
/// will do. Throws Error if the options contradict one another, or name a technique that does not
/// apply. `by_lines` says that the puzzle will be solved by drawing lines.
logic::Repertoire repertoire_for(const DesignOptions& options, bool by_lines);

}  // namespace leaper::designing
