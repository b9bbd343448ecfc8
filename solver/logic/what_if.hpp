#pragma once

#include <optional>

#include "logic/technique.hpp"

namespace leaper::logic {

/// The most steps that a player is asked to follow in their head.
inline constexpr int longest_refutation = 10;

/// Finds the first supposition from which the repertoire's easy and medium techniques reach a
/// contradiction within longest_refutation steps. The notes are left as they were.
std::optional<Deduction> refute_one(Notes& notes, Facts suppositions,
                                    const Repertoire& repertoire = {});

/// As refute_one(), over all the suppositions that a player might make.
std::optional<Deduction> find_what_if(Notes& notes, const Repertoire& repertoire = {});

/// "18 goes in r2c3".
std::string tell_fact(const Notes& notes, const Fact& fact, Narrator& narrator);
/// The contradiction in the notes, as a clause. There must be one.
std::string tell_fault(const Notes& notes, Narrator& narrator);

}  // namespace leaper::logic
