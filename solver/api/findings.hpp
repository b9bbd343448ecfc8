#pragma once

#include <vector>

#include "leaper/grade.hpp"
#include "leaper/solve.hpp"

#include "api/answer.hpp"

// A file's solution and grade may be out of date, so whatever shows either finds it afresh here.
namespace leaper::api {

enum class Finding { solution, grade };

struct Findings {
  Verdict verdict = Verdict::unknown;
  /// The walkthrough, if the puzzle was graded.
  std::vector<Step> steps;
};

/// Gives the puzzle a true solution, its own if that is one, or else none. With Finding::grade it
/// also gets its true grade and score, or none, and a note tells if the file's was another.
Findings establish(Puzzle& puzzle, Finding wanted, const Limits& limits,
                   std::vector<std::string>& notes);

/// Corrects the puzzle's grade, if it has one, or drops it if that would take long.
void refresh_grade(Puzzle& puzzle, Limits limits, std::vector<std::string>& notes);

}  // namespace leaper::api
