#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "leaper/cell.hpp"

namespace leaper {

/// Its fields keep the order in which they were set.
using Json = nlohmann::ordered_json;

/// One line, with no newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_line(const Json& json);

/// A cell is its name: "r3c4".
void to_json(Json& json, Cell cell);
void from_json(const Json& json, Cell& cell);
/// A list of the two cells.
void to_json(Json& json, const CellPair& pair);

}  // namespace leaper
