#include "draw/svg_surface.hpp"

#include <fmt/format.h>

#include "draw/markup.hpp"

namespace leaper::draw {
namespace {

std::string filled(Colour colour) {
  return fmt::format(R"(fill="#{:06x}")", colour);
}

}  // namespace

SvgSurface::SvgSurface(const Box& bounds, double scale) : scale_(scale) {
  text_ = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}" )"
      R"(fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle">)",
      pixels(bounds.x), pixels(bounds.y), pixels(bounds.width), pixels(bounds.height));
}

void SvgSurface::fill(const std::vector<Polyline>& polygons, Colour colour) {
  add_path(polygons, filled(colour));
}

void SvgSurface::stroke(const std::vector<Polyline>& lines, const Pen& pen) {
  add_path(lines, paint(pen));
}

void SvgSurface::disc(Point centre, double radius, Colour colour) {
  add_circle(centre, radius, filled(colour));
}

void SvgSurface::ring(Point centre, double radius, const Pen& pen) {
  add_circle(centre, radius, paint(pen));
}

void SvgSurface::label(std::string_view words, Point centre, const Font& font) {
  const bool sans = font.face == Face::sans || font.face == Face::sans_bold;
  const bool bold = font.face == Face::sans_bold || font.face == Face::serif_bold;
  text_ += fmt::format(
      R"(<text x="{}" y="{}" font-size="{}" font-family="{}"{}{} {}>{}</text>)", pixels(centre.x),
      pixels(centre.y + font.size * digit_height / 2), pixels(font.size),
      sans ? "Liberation Sans,Arial,Helvetica,sans-serif" : "Liberation Serif,Times,serif",
      bold ? R"( font-weight="bold")" : "",
      font.face == Face::serif_italic ? R"( font-style="italic")" : "", filled(font.colour),
      escaped_for_markup(words));
}

/// To a hundredth, which keeps the text short.
double SvgSurface::pixels(double length) const {
  return std::round(length * scale_ * 100) / 100;
}

std::string SvgSurface::paint(const Pen& pen) const {
  std::string solid =
      fmt::format(R"(stroke="#{:06x}" stroke-width="{}")", pen.colour, pixels(pen.width));
  if (pen.dash <= 0) return solid;
  const double dash = pen.dash * dash_share;
  return fmt::format(R"({} stroke-dasharray="{} {}" stroke-dashoffset="{}")", solid, pixels(dash),
                     pixels(pen.dash - dash), pixels(dash / 2));
}

void SvgSurface::add_path(const std::vector<Polyline>& lines, const std::string& paint) {
  std::string data;
  for (const Polyline& line : lines) {
    for (const Point& point : line) {
      fmt::format_to(std::back_inserter(data), "{}{} {}", &point == line.data() ? 'M' : 'L',
                     pixels(point.x), pixels(point.y));
    }
  }
  if (!data.empty()) text_ += fmt::format(R"(<path {} d="{}"/>)", paint, data);
}

void SvgSurface::add_circle(Point centre, double radius, const std::string& paint) {
  text_ += fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", pixels(centre.x), pixels(centre.y),
                       pixels(radius), paint);
}

}  // namespace leaper::draw
