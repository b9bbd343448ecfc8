#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "draw/scene.hpp"

namespace leaper::draw {

/// The largest board that is drawn: 500x500.
inline constexpr std::int64_t max_picture_cells = 250'000;

/// Throws Error if the board is too large to draw.
void require_drawable(const Board& board);

// These two throw Stopped if the deadline or the stop of `limits` comes first.

/// A file's bytes: the scene under its title, with its rules and its moves in words below.
std::string picture(const Scene& scene, FileType type, const Limits& limits = {});

/// A PDF file with one picture on each page. There must be a scene.
std::string album(const std::vector<Scene>& scenes, const Limits& limits = {});

}  // namespace leaper::draw
