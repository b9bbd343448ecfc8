#pragma once

#include <string>
#include <vector>

#include "leaper/grade.hpp"

#include "cli/batch.hpp"

namespace leaper::cli {

/// Each step as JSON: technique, text, cells, and cell and number where it places one.
std::vector<Record> step_records(const std::vector<Step>& steps);

/// A numbered list, wrapped for a terminal.
std::string steps_text(const std::vector<Step>& steps);

/// The answer for a puzzle that has no steps, since it was not proved unique.
Answer not_unique_answer(Verdict verdict, const Task& task);

}  // namespace leaper::cli
