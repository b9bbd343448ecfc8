#pragma once

#include <optional>

#include "logic/technique.hpp"

namespace leaper::logic {

/// The most steps that a player is asked to follow in their head.
inline constexpr int longest_refutation = 10;

/// Supposes each in turn, and follows it by easy and medium techniques, until one meets a fault
/// within longest_refutation steps.
std::optional<Deduction> refute_one(const Notes& notes, Facts suppositions);

/// The first side of a two-way choice to be refuted.
std::optional<Deduction> find_what_if(const Notes& notes);

}  // namespace leaper::logic
