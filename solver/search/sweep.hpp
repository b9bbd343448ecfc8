#pragma once

#include "search/network.hpp"

namespace leaper::search {

/// Removes many of the numbers that cannot stand where they are, from rows laid out as `network`
/// says. The network need have no links yet. Returns whether no cell has a choice left.
bool sweep_numbers(const Network& network, const MoveGraph& graph, Words& numbers);

}  // namespace leaper::search
