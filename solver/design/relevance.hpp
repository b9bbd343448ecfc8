#pragma once

#include "design/candidate.hpp"

namespace leaper::designing {

// A rule that a setter asks for must matter to the puzzle.

/// Throws Error if a rule can matter to no puzzle on this board. `problem` has the touring rules.
void require_rules_can_matter(const Specification& spec, const Problem& problem);

/// Whether the solution takes the arrows that it must: all of them, or one if any are random.
bool takes_enough_arrows(const Specification& spec, const Candidate& candidate);

/// Whether the solution takes an arrow, crosses each joined edge and hops, where the rules have
/// those. Some boards leave no way to.
bool uses_every_kind_of_move(const Candidate& candidate);

/// Whether a short search shows that a unique candidate needs each of these that it has: its trail,
/// its closing move, its odd and even cells, its rays, and its wall clues.
bool needs_its_rules(const Specification& spec, const Candidate& candidate, Meter& meter);

}  // namespace leaper::designing
