#pragma once

#include <string>

#include "draw/scene.hpp"

namespace leaper::draw {

/// The line below a picture.
std::string caption(const Scene& scene);

/// The labels along the scene's path, in quotes. Empty if there are none.
std::string spelled(const Scene& scene);

/// What stands below that: the aim of a word tour, the move, and the rules of marks that are too
/// rich for a key.
std::string small_print(const Scene& scene);

}  // namespace leaper::draw
