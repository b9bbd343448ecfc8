#pragma once

#include <string>

#include "formats/draft.hpp"
#include "formats/source.hpp"

namespace leaper {

/// Takes the text of one JSON object from `source`, which is at its first line. A line that is cut
/// short or is no object is taken alone, so that the rest of a batch can still be read.
Line take_json_object(Source& source);

void read_json(const Line& object, const ReadOptions& options, Draft& draft);

std::string write_json(const Puzzle& puzzle);

}  // namespace leaper
