#pragma once

#include "search/model.hpp"

namespace leaper::search {

/// Removes many of the numbers that cannot stand where they are, from rows laid out as `model`
/// says. The model need have no edges yet. Returns whether no cell has a choice left.
bool run_first_pass(const Model& model, const MoveGraph& graph, WordArray& numbers);

}  // namespace leaper::search
