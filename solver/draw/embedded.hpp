#pragma once

#include <map>
#include <string_view>

namespace leaper::draw {

/// Files built into the program by embed.cmake: their bytes, by their path in the project.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

/// solver/draw/web: the board and the play code, which the studio's page uses too.
const EmbeddedFiles& play_files();

}  // namespace leaper::draw
