#pragma once

#include "leaper/tour.hpp"

#include "support/meter.hpp"

namespace leaper {

/// A tour of a valid puzzle that has the options' symmetry. It is not yet verified.
PathResult symmetric_tour(const Puzzle& puzzle, const TourOptions& options, Meter& meter);

}  // namespace leaper
