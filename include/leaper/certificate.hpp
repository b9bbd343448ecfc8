#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

// A formula and its refutation let any DRAT checker confirm "none", or "unique" if the formula
// leaves out the one solution. `except` is that solution, or empty. These throw Error if the puzzle
// is invalid or too large, or if `except` is no solution.

/// A DIMACS formula that is satisfiable exactly if the puzzle has a solution other than `except`.
/// Its comments say what its variables and clauses mean. Nothing if a limit was reached first.
std::optional<std::string> write_cnf(const Puzzle& puzzle, const Path& except = {},
                                     const Limits& limits = {});

/// Writes to `drat` a refutation of that formula, in text DRAT; every lemma follows by unit
/// propagation. Returns false if a limit was reached first, and throws Error if there is another
/// solution; either way, what was written is of no use. The caller checks `drat` for errors.
bool write_refutation(const Puzzle& puzzle, const Path& except, std::FILE* drat,
                      const Limits& limits = {});

}  // namespace leaper
