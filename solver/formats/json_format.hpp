#pragma once

#include <string>

#include "formats/common/draft.hpp"

namespace leaper {

void read_json(const Line& object, const ReadOptions& options, Draft& draft);

std::string write_json(const Puzzle& puzzle);

}  // namespace leaper
