#pragma once

#include <optional>

#include "logic/technique.hpp"

namespace leaper::logic {

/// The most steps that a player is asked to follow in their head.
inline constexpr int longest_refutation = 10;

/// Supposes each in turn, and follows it by the easy and medium techniques of the repertoire,
/// until one meets a fault within longest_refutation steps. Nothing stays written on the sheet.
std::optional<Deduction> refute_one(Notes& notes, Facts suppositions,
                                    const Repertoire& repertoire = {});

/// The first side of a two-way choice to be refuted.
std::optional<Deduction> find_what_if(Notes& notes, const Repertoire& repertoire = {});

/// "18 goes in r2c3", and what is wrong with a sheet that has a fault.
std::string tell_fact(const Notes& notes, const Fact& fact, Narrator& narrator);
std::string tell_fault(const Notes& notes, Narrator& narrator);

}  // namespace leaper::logic
