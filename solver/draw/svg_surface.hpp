#pragma once

#include <string>

#include "draw/surface.hpp"

namespace leaper::draw {

/// An SVG image for a web page. It needs no Cairo, as it leaves its letters to the browser.
class SvgSurface : public Surface {
 public:
  /// The image shows `bounds`, at `scale` pixels to a unit.
  SvgSurface(const Box& bounds, double scale);

  void fill(const std::vector<Polyline>& polygons, Colour colour) override;
  void stroke(const std::vector<Polyline>& lines, const Pen& pen) override;
  void disc(Point centre, double radius, Colour colour) override;
  void ring(Point centre, double radius, const Pen& pen) override;
  void label(std::string_view words, Point centre, const Font& font) override;

  std::string text() const { return text_ + "</svg>\n"; }

 private:
  double pixels(double length) const;
  std::string paint(const Pen& pen) const;
  void add_path(const std::vector<Polyline>& lines, const std::string& paint);
  void add_circle(Point centre, double radius, const std::string& paint);

  double scale_;
  std::string text_;
};

}  // namespace leaper::draw
