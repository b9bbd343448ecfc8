#pragma once

#include "design/sketch.hpp"

namespace leaper::designing {

/// Takes away in turn each loose group without which the techniques up to `ceiling` still solve the
/// sketch. They must solve it to begin with, and `ceiling` is at most hard.
void thin_by_logic(Sketch& sketch, Grade ceiling, Meter& meter);

}  // namespace leaper::designing
