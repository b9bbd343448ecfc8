#pragma once

#include <string>

#include "draw/shapes.hpp"

namespace leaper::draw {

/// Throws Error if a page of that size, in points, would have too many pixels.
void require_png_size(Point size, double dpi);

/// Adds the chunk that tells other programs how large to print the image. Cairo writes none.
std::string with_resolution(std::string png, double dpi);

}  // namespace leaper::draw
