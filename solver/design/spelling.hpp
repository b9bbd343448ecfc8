#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper::designing {

/// The most letters or syllables of a text to lay: 50x50.
inline constexpr int longest_text = 2500;

/// A text as the labels of a word tour.
struct SplitText {
  /// All in one letter case, so that no capital shows where a word or the text begins.
  std::vector<std::string> labels;
  /// Each mark of punctuation that was left out, once.
  std::vector<std::string> left_out;
};

/// A label for each letter, or else for each run of letters and apostrophes. Throws Error if there
/// are none, or too many.
SplitText split_text(std::string_view text, bool in_syllables);

/// A compact board of so many open cells, as symmetric as may be, that has a tour under `rules`.
/// Nothing if a limit is reached first. Throws Error if none is found.
std::optional<Board> shape_for(int cells, Puzzle rules, const Limits& limits);

}  // namespace leaper::designing
