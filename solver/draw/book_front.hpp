#pragma once

#include <string>
#include <vector>

#include "draw/book_pages.hpp"

namespace leaper::draw {

/// "King’s Path Puzzles" for that name.
std::string default_title(std::string name);

void draw_title_page(Pages& pages, const std::vector<BookPuzzle>& puzzles,
                     const BookOptions& options);

/// Turns to the back of the title page. Throws Error if the lines do not fit it.
void draw_copyright_page(Pages& pages, const BookOptions& options);

/// Turns to a page that only opens a chapter. `range` says which puzzles it has.
void draw_chapter_page(Pages& pages, int number, const std::string& name, const std::string& range);

}  // namespace leaper::draw
