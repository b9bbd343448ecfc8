#pragma once

#include "leaper/explain.hpp"
#include "leaper/grade.hpp"

#include "formats/json_value.hpp"

// The library's values as the fields of an answer.
namespace leaper {

/// A list, of {cell, number}, {link: [cell, cell]}, {allowed: cell} and {ray: number}.
void to_json(Json& json, const Givens& givens);
void from_json(const Json& json, Givens& givens);

/// {cell, number, instead}.
void to_json(Json& json, const Suspect& suspect);

/// {text, cells, edits}. An edit is {cell, number}, with null for a clue that goes.
void to_json(Json& json, const ClueMend& mend);

/// {cell, number}.
void to_json(Json& json, const Placement& placement);
/// Its technique, text, cells and needs; the cell and number where it places one; and each kind of
/// mark that it makes.
void to_json(Json& json, const Step& step);

/// The numbers of an answer's grid, in reading order, with -1 where there is none.
std::vector<int> numbers_of_rows(const Puzzle& puzzle, const Json& rows);
/// Throws Error unless the grid is a solution.
Path solution_of_rows(const Puzzle& puzzle, const Json& rows);

}  // namespace leaper
