#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace leaper::draw {

/// One rule, in words for a player.
struct Instruction {
  /// The order in which they are best read.
  enum class Topic { aim, move, feature };

  Topic topic = Topic::feature;
  std::string heading;
  std::string text;
  std::optional<Scene> diagram;
  /// What to say of the diagram, where it is shown.
  std::string diagram_key = "The example moves by single steps.";
};

/// A 1 in the middle of a small board, and a dot wherever the 2 could go. Nothing for a very long
/// leap.
std::optional<Scene> moves_diagram(const Puzzle& puzzle);

/// All that a player must know. No wording depends on the board's size, so puzzles of one kind
/// have the same instructions.
std::vector<Instruction> instructions_for(const Puzzle& puzzle);

}  // namespace leaper::draw
