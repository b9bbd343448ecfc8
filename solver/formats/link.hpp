#pragma once

#include <string_view>

#include "formats/common/draft.hpp"

namespace leaper {

// Leaper's own links: ADDRESS#play=1.DATA or ADDRESS#edit=1.DATA. The 1 is the link's version, and
// DATA is the puzzle's JSON as a zlib stream, in base64url with no padding. It is written to end
// in a letter or a digit.

/// Whether the line has such a link in it, and is no key, comment or JSON.
bool is_link(std::string_view line);

void read_link(const Line& line, const ReadOptions& options, Draft& draft);

}  // namespace leaper
