#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "leaper/puzzle.hpp"

namespace leaper {

/// Throws Error for a label that is on no open cell, or for one there or in `spells` that is no
/// single word.
void validate_labels(const Puzzle& puzzle);

/// Why `spells` cannot be a label for each number, if it cannot.
std::optional<std::string> wrong_text_length(const Puzzle& puzzle);

/// What parts the labels when they are read: nothing between letters, a space between syllables.
std::string_view label_gap(const Puzzle& puzzle);

/// The labels along `path`, as a text.
std::string reading_of(const Puzzle& puzzle, const Path& path);

/// The label without any invisible character that could reorder the text around it.
std::string shown_label(std::string_view label);

}  // namespace leaper
