#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "leaper/explain.hpp"

// The words of answers that several commands give.
namespace leaper::api {

/// The summary of an answer whose command gave it none.
std::string usual_summary(std::string_view status);

/// What was asked, in a few words: "alibaba, 11x11, wrap both, 40 thieves".
std::string rules_text(const Puzzle& puzzle);

/// Why the puzzle is not unique, or the clues that it could spare.
std::vector<std::string> explanation_sentences(const Explanation& why, const Puzzle& puzzle);

/// Why no change of clues can give the puzzle a solution.
std::string lack_of_any_path(const Puzzle& puzzle);

/// The sentence that reads the labels along a solution. Empty if there are none.
std::string reading_sentence(const Puzzle& puzzle, const Path& solution);

}  // namespace leaper::api
