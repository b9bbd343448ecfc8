#pragma once

#include <string>
#include <vector>

#include "draw/book_pages.hpp"

namespace leaper::draw {

/// "King’s Path Puzzles", or a wider title if they are of several kinds.
std::string default_title(const std::vector<Puzzle>& puzzles);

void draw_title_page(Pages& pages, const std::vector<Puzzle>& puzzles, const BookOptions& options);

/// Every rule that any of the puzzles needs, once, on as many pages as that takes.
void draw_instructions(Pages& pages, const std::vector<Puzzle>& puzzles);

}  // namespace leaper::draw
