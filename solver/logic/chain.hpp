#pragma once

#include <functional>

#include "logic/technique.hpp"

namespace leaper::logic {

using Goal = std::function<bool(const Notes&)>;

bool has_fault(const Notes& notes);

/// The sum of Technique::effort over its steps, those inside what-ifs included.
int effort_of(const Chain& chain);

/// The steps of a chain that are needed to get from the sheet to the goal, which the whole chain
/// reaches. Each step that stays has been found again without the others, so it truly follows.
/// The sheet is left as it was.
Chain needed_steps(Notes& notes, Chain chain, const Goal& goal);

}  // namespace leaper::logic
