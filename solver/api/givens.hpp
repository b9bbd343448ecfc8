#pragma once

#include <string>

#include "leaper/explain.hpp"

#include "api/json.hpp"

namespace leaper {

/// A list, with each clue as {cell, number} and each link as {link: [cell, cell]}.
void to_json(Json& json, const Givens& givens);
void from_json(const Json& json, Givens& givens);

namespace api {

/// "12 in r3c4, 17 in r5c1 and the link r1c1-r1c2".
std::string givens_text(const Givens& givens);

/// Says what suggested clues mean where the clues are waypoints.
std::string additions_text(const Givens& givens, const Puzzle& puzzle);

}  // namespace api
}  // namespace leaper
