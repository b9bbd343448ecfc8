#pragma once

#include "leaper/explain.hpp"

#include "api/json.hpp"

namespace leaper {

/// A list, of {cell, number}, {link: [cell, cell]}, {allowed: cell} and {ray: number}.
void to_json(Json& json, const Givens& givens);
void from_json(const Json& json, Givens& givens);

/// {cell, number, instead}.
void to_json(Json& json, const Suspect& suspect);

}  // namespace leaper
