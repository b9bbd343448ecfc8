#pragma once

#include <optional>
#include <string>

#include "leaper/puzzle.hpp"

namespace leaper {

// The verifier shares no code with the searches. Each function says what is wrong with `path`,
// or nothing if it is right, and expects a puzzle that validate() accepts.

/// A solution visits every open cell once by legal moves, and honours every clue: numbers,
/// links, allowed numbers, rays, `from` and `to`.
std::optional<std::string> solution_fault(const Puzzle& puzzle, const Path& path);

/// A tour is a solution, but where nothing names the piece it is a knight's.
std::optional<std::string> tour_fault(const Puzzle& puzzle, const Path& path);

/// A route leads from `from` to `to` by legal moves. Whether it is the shortest is not judged.
std::optional<std::string> route_fault(const Puzzle& puzzle, const Path& path);

}  // namespace leaper
