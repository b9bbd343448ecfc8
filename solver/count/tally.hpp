#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace leaper {

/// A natural number, in words from the lowest up. Unset if the meter ran out.
using Tally = std::optional<std::vector<std::uint64_t>>;

/// Which solutions to count.
enum class Which {
  all,
  /// On a closed board that starts on node 0: of each that is also a solution when read backwards,
  /// only one direction.
  reversible_once,
};

}  // namespace leaper
