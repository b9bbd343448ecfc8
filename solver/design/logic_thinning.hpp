#pragma once

#include "design/candidate.hpp"

namespace leaper::designing {

/// Takes away in turn each removable group without which the techniques still solve the
/// candidate. They must solve it to begin with, and be at most hard.
void thin_by_logic(Candidate& candidate, const logic::Repertoire& repertoire, Meter& meter);

}  // namespace leaper::designing
