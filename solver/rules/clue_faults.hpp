#pragma once

#include <optional>

#include "leaper/error.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

/// The first clue that repeats or is too large, as the Error that validate() throws for it.
/// Throws Error for a clue that is wrong in any other way.
std::optional<Error> mistyped_clue(const Puzzle& puzzle);

/// As validate(), but it returns that one kind of fault and does not throw it.
std::optional<Error> validate_but_for_slips(const Puzzle& puzzle);

}  // namespace leaper
