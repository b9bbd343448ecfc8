#pragma once

#include "formats/common/draft.hpp"

namespace leaper {

/// Reads a grid as people paste it, into `draft.grid`. A title above it, a solution below it and
/// how anything doubtful was read also go into the draft. With no grid in `lines` it sets none.
void read_pasted_grid(const TextLines& lines, const ReadOptions& options, Draft& draft);

/// Reads rows that are known to be cells with spaces between them, and nothing else.
void read_matrix(const TextLines& rows, const ReadOptions& options, Draft& draft);

/// Reads the solution of a grid of that size, or notes why it cannot.
void read_pasted_solution(const TextLines& lines, Size size, const ReadOptions& options,
                          Draft& draft);

/// Notes the lines round a grid that are not read, and takes the first one above as the title.
void set_aside(const TextLines& above, const TextLines& below, Draft& draft);

}  // namespace leaper
