#pragma once

#include <vector>

#include "draw/book_text.hpp"

namespace leaper::draw {

/// Each technique that the puzzles need, simplest first, with the step of theirs that shows it
/// and gives least away. It has no pages if they have no steps. The arguments must outlive it.
Flow techniques_flow(Pages& pages, const std::vector<BookPuzzle>& puzzles);

}  // namespace leaper::draw
