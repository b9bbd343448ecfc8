#pragma once

#include <cassert>
#include <cstdint>
#include <optional>

#include <boost/multiprecision/cpp_int.hpp>

namespace leaper {

using Natural = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

/// A count. Unset if the meter ran out.
using Tally = std::optional<Natural>;

// Tables hold a count as `limbs` words, the lowest first, which takes less room than a Natural.

inline Natural from_limbs(const std::uint64_t* count, int limbs) {
  Natural number = count[limbs - 1];
  for (int limb = limbs - 2; limb >= 0; --limb) number = number << 64 | count[limb];
  return number;
}

/// The sum must fit.
inline void add_limbs(std::uint64_t* sum, const std::uint64_t* term, int limbs) {
  std::uint64_t carry = 0;
  for (int limb = 0; limb < limbs; ++limb) {
    const std::uint64_t part = term[limb] + carry;
    sum[limb] += part;
    carry = part < carry || sum[limb] < part ? 1 : 0;
  }
  assert(carry == 0);
}

/// Which solutions to count.
enum class Which {
  all,
  /// On a closed board that starts on node 0 and can be renumbered: of each that is also a
  /// solution when read backwards, only one direction.
  reversible_once,
  /// On a closed board: of those that differ only in start and direction, one. Only enumeration
  /// can tell.
  cycle_once,
};

}  // namespace leaper
