#pragma once

#include <optional>

#include "logic/technique.hpp"

namespace leaper::logic {

/// The most steps that a player is asked to follow in their head.
inline constexpr int longest_refutation = 10;

/// Supposes something, and follows it by easy and medium techniques. Nothing if that does not
/// meet a fault within longest_refutation steps.
std::optional<Deduction> refute(const Notes& notes, const Fact& supposition);

/// The first side of a two-way choice to be refuted.
std::optional<Deduction> find_what_if(const Notes& notes);

}  // namespace leaper::logic
