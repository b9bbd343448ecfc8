#pragma once

#include <string>
#include <vector>

#include "leaper/puzzle.hpp"

namespace leaper {

/// The rules in words, a line each, for the marks that a Penpa+ link draws.
std::vector<std::string> penpa_rules(const Puzzle& puzzle);

}  // namespace leaper
