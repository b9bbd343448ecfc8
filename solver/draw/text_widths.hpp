#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/backend.hpp"

// The room that text takes where no font can be asked. The widths are estimates, on the wide side,
// for fonts with the metrics of Helvetica and Times.
namespace leaper::draw {

double text_width(std::string_view words, const Font& font);

/// The lines of `text` in a column of that width. A word is split only if it is wider.
std::vector<std::string> wrapped(const Text& text, double width);

}  // namespace leaper::draw
