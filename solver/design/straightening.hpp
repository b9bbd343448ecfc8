#pragma once

#include "design/tour_mixer.hpp"

namespace leaper::designing {

/// Alters the mixer's tour so that it turns less. `problem` is the mixer's.
void straighten(const Problem& problem, TourMixer& mixer, Meter& meter);

}  // namespace leaper::designing
