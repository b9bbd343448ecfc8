#pragma once

#include <string>
#include <string_view>

#include "leaper/cell.hpp"

namespace leaper {

/// `none` is a proof. `unknown` means that a limit was reached first.
enum class Outcome { found, none, unknown };

std::string_view to_string(Outcome outcome);

/// The answer to a search for a route or a tour.
struct PathResult {
  Outcome outcome = Outcome::unknown;
  /// If found: every cell stood on, the start included. It has passed the verifier.
  Path path;
  /// If there is none, why, in one line fit to show to a user: "the start is a thief".
  std::string reason;
};

}  // namespace leaper
