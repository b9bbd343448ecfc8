#pragma once

#include <string_view>

#include "formats/common/draft.hpp"

namespace leaper {

// The game IDs and save files of Ascent and Signpost, from Simon Tatham's puzzle collection.

/// Whether the line is "WxH...:description", alone or at the end of a link.
bool is_game_id(std::string_view line);
void read_game_id(const Line& line, Draft& draft);

bool is_save_file(std::string_view first_line);
/// Reads the puzzle, and none of the player's moves.
void read_save_file(const TextLines& lines, Draft& draft);

}  // namespace leaper
