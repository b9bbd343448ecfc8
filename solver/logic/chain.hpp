#pragma once

#include <functional>
#include <vector>

#include "logic/technique.hpp"

namespace leaper::logic {

/// Deductions in order, each made on the sheet that those before it leave.
using Chain = std::vector<Deduction>;
using Goal = std::function<bool(const Notes&)>;

bool has_fault(const Notes& notes);

/// The steps of a chain that are needed to get from `start` to the goal, which the whole chain
/// reaches. Each step that stays has been found again without the others, so it truly follows.
Chain needed_steps(const Notes& start, Chain chain, const Goal& goal);

}  // namespace leaper::logic
