#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/scene.hpp"
#include "rules/rule_words.hpp"

namespace leaper::draw {

/// A rule, and a diagram of it if it has one.
struct Instruction : WordedRule {
  std::optional<Scene> diagram;
  /// What to say of the diagram, where it is shown.
  std::string diagram_key;
};

/// A 1 in the middle of a small board, and a dot wherever the 2 could go. Nothing for a very long
/// leap.
std::optional<Scene> moves_diagram(const Puzzle& puzzle);

/// rules_in_words(), with diagrams.
std::vector<Instruction> instructions_for(const Puzzle& puzzle);

}  // namespace leaper::draw
