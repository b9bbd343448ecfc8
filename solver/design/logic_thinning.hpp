#pragma once

#include "design/candidate.hpp"

namespace leaper::designing {

/// Takes away in turn each removable group without which the techniques up to `ceiling` still solve
/// the candidate. They must solve it to begin with, and `ceiling` is at most hard.
void thin_by_logic(Candidate& candidate, Grade ceiling, Meter& meter);

}  // namespace leaper::designing
