#pragma once

#include <functional>
#include <span>
#include <vector>

#include "design/givens.hpp"

namespace leaper::designing {

/// Asks whether `solution` is still the only one, now that `taken` is gone from a unique problem.
Verdict verdict_without(const Problem& problem, const Order& solution, const GivenSet& taken,
                        Meter& meter);

/// Whether a problem is still good enough now that `taken` is gone.
using Survives = std::function<bool(const Problem&, const GivenSet& taken)>;

/// Takes away in turn each group that can go, and returns those that stay. If the meter runs out,
/// the rest stay.
std::vector<GivenSet> thin_out(Problem& problem, std::span<const GivenSet> groups,
                               const Survives& survives, Meter& meter);

/// The same, as far as `solution` stays the only one.
std::vector<GivenSet> thin_to_unique(Problem& problem, std::span<const GivenSet> groups,
                                     const Order& solution, Meter& meter);

/// The same, but a group stays if it is hard to prove spare. The hard proofs share `reserve` work.
std::vector<GivenSet> thin_briefly(Problem& problem, std::span<const GivenSet> groups,
                                   const Order& solution, std::uint64_t reserve, Meter& meter);

/// Sorts groups into the order in which thin_to_unique() is quickest.
void order_for_cheap_proofs(std::vector<GivenSet>& groups, const Puzzle& rules,
                            const MoveGraph& graph, const Order& solution);

/// The groups of which a unique problem could spare any one. If the meter runs out, some of them.
std::vector<GivenSet> spare_groups(const Problem& problem, std::vector<GivenSet> groups,
                                   const Order& solution, Meter& meter);

}  // namespace leaper::designing
