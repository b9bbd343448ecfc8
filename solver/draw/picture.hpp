#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "draw/scene.hpp"

namespace leaper::draw {

/// The largest board that is drawn: 500x500.
inline constexpr std::int64_t max_picture_cells = 250'000;

/// Throws Error if the board is too large to draw.
void require_drawable(const Board& board);

struct PictureOptions {
  /// Of the whole picture, in millimetres, from 20 up. If unset, it suits the board.
  std::optional<double> width;
  /// A family for all text. May be empty.
  std::string font;
  /// For PNG alone.
  double dpi = usual_dpi;
  bool transparent = false;
  /// Without it the picture is the board alone, with no words and no margin.
  bool caption = true;
  bool black_ink = false;
};

// These two throw Error for an option that cannot be met, and Stopped if the deadline or the stop
// of `limits` comes first.

/// A file's bytes: the scene under its title, with a key and its rules below.
std::string picture(const Scene& scene, FileType type, const PictureOptions& options,
                    const Limits& limits);

/// A PDF file with one picture on each page. There must be a scene.
std::string album(const std::vector<Scene>& scenes, const PictureOptions& options,
                  const Limits& limits);

}  // namespace leaper::draw
