#pragma once

#include <string_view>
#include <vector>

#include "draw/palette.hpp"
#include "draw/shapes.hpp"

namespace leaper::draw {

struct Pen {
  Colour colour = palette::ink;
  double width = 1;
  /// The length of a dash and its gap together; 0 for a solid line.
  double dash = 0;
};

/// Of a dash and its gap, the dash's share. A line begins half way along one.
inline constexpr double dash_share = 0.4;

enum class Face { sans, sans_bold, serif, serif_bold, serif_italic };

constexpr bool is_serif(Face face) {
  return face >= Face::serif;
}

constexpr bool is_bold(Face face) {
  return face == Face::sans_bold || face == Face::serif_bold;
}

/// As CSS and Pango list them.
constexpr std::string_view families_of(Face face) {
  return is_serif(face) ? "Liberation Serif,Times New Roman,Times,serif"
                        : "Liberation Sans,Arial,Helvetica,sans-serif";
}

struct Font {
  Face face = Face::sans;
  double size = 1;
  Colour colour = palette::ink;
};

/// The height of a digit, as a share of its font's size.
inline constexpr double digit_height = 0.7;

/// What a board is drawn on. Lines have round ends and corners.
class Surface {
 public:
  virtual ~Surface() = default;

  virtual void fill(const std::vector<Polyline>& polygons, Colour colour) = 0;
  virtual void stroke(const std::vector<Polyline>& lines, const Pen& pen) = 0;
  virtual void disc(Point centre, double radius, Colour colour) = 0;
  virtual void ring(Point centre, double radius, const Pen& pen) = 0;
  /// One line, with its digits centred on `centre`.
  virtual void label(std::string_view words, Point centre, const Font& font) = 0;
};

}  // namespace leaper::draw
