#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "leaper/cell.hpp"

namespace leaper {

/// "a, b and c", where `last` is "and".
std::string listed(const std::vector<std::string>& items, std::string_view last = "and");
std::string listed(const std::vector<Cell>& cells, std::string_view last = "and");

}  // namespace leaper
