#pragma once

#include <string>
#include <vector>

#include "draw/book_pages.hpp"

namespace leaper::draw {

/// "King’s Path Puzzles", or a wider title if they are of several kinds.
std::string default_title(const std::vector<Puzzle>& puzzles);

void draw_title_page(Pages& pages, const std::vector<Puzzle>& puzzles, const BookOptions& options);

/// Turns to a page that only opens a chapter. `range` says which puzzles it has.
void draw_chapter_page(Pages& pages, int number, const std::string& name, const std::string& range);

}  // namespace leaper::draw
