#pragma once

#include "formats/common/draft.hpp"
#include "formats/common/source.hpp"

namespace leaper {

/// Reads one puzzle that is not JSON: keys, and a grid in any notation. Even if it throws, it
/// leaves `source` at the start of the next.
void read_text(LineSource& source, const ReadOptions& options, Draft& draft);

}  // namespace leaper
