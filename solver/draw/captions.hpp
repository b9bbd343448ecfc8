#pragma once

#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace leaper::draw {

/// What a printed puzzle is called: "King’s path". The better-known names are other people's marks.
std::string printed_name(const Puzzle& puzzle);

/// The rules in a few words: "Knight’s path · 1 to 64 · all edges join".
std::string rules_line(const Puzzle& puzzle);

/// The line below a picture.
std::string caption(const Scene& scene);

/// With its first letter in upper case, if that is an ASCII letter.
std::string capitalised(std::string text);

/// The parts that are not empty, with `separator` between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator = " · ");

}  // namespace leaper::draw
