#pragma once

#include "leaper/grade.hpp"

#include "api/batch.hpp"
#include "api/json.hpp"

// What grade and hint have in common.
namespace leaper {

/// {cell, number}.
void to_json(Json& json, const Placement& placement);
/// Its technique, text, cells and needs; the cell and number where it places one; and each kind of
/// mark that it makes.
void to_json(Json& json, const Step& step);

namespace api {

/// The answer for a puzzle that has no steps, since it was not proved unique.
Answer not_unique_answer(Verdict verdict, const Task& task);

}  // namespace api
}  // namespace leaper
