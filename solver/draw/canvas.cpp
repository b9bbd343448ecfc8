#include "draw/canvas.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "draw/module.hpp"
#include "draw/svg_backend.hpp"
#include "support/meter.hpp"

namespace leaper::draw {
namespace {

auto* cairo_entry() try {
  static const auto entry =
      module_function<decltype(leaper_new_cairo_backend)>("cairo", "leaper_new_cairo_backend");
  return entry;
} catch (const Error& error) {
  throw Error(fmt::format("PNG and PDF need Cairo, and SVG and HTML do not: {}", error.what()));
}

}  // namespace

Canvas::Canvas(const FileSetup& setup, Press press, const Limits& limits)
    : press_(press), checkpoint_([time = Limits{.deadline = limits.deadline, .stop = limits.stop}] {
        Meter(time).throw_if_exhausted();
      }) {
  if (setup.type == FileType::png || setup.type == FileType::pdf) {
    backend_.reset(cairo_entry()(setup, checkpoint_));
  } else {
    backend_ = std::make_unique<SvgBackend>(setup);
  }
}

void Canvas::fill(const std::vector<Polyline>& polygons, Colour colour) {
  backend_->fill(placed(polygons), inked(colour));
}

void Canvas::stroke(const std::vector<Polyline>& lines, const Pen& pen) {
  backend_->stroke(placed(lines), inked(pen));
}

void Canvas::disc(Point centre, double radius, Colour colour) {
  backend_->disc(placed(centre), radius * scale_, inked(colour));
}

void Canvas::ring(Point centre, double radius, const Pen& pen) {
  backend_->ring(placed(centre), radius * scale_, inked(pen));
}

void Canvas::label(std::string_view words, Point centre, const Font& font) {
  backend_->label(words, placed(centre), {font.face, font.size * scale_, inked(font.colour)});
}

double Canvas::write(Text text, const Box& box) {
  text.font.colour = inked(text.font.colour);
  return backend_->write(text, box);
}

void Canvas::map_onto(const Box& content, const Box& frame, const std::function<void()>& draw) {
  const Point corner = placed(frame.corner());
  const double outer_scale = std::exchange(scale_, scale_ * frame.width / content.width);
  const Point outer_origin = std::exchange(origin_, corner - content.corner() * scale_);
  draw();
  scale_ = outer_scale;
  origin_ = outer_origin;
}

std::vector<Polyline> Canvas::placed(std::vector<Polyline> lines) const {
  for (Polyline& line : lines) {
    for (Point& point : line) point = placed(point);
  }
  return lines;
}

/// All drawing passes through here, so this is where the time is checked.
Colour Canvas::inked(Colour colour) const {
  checkpoint_();
  return press_.black_ink ? in_black_ink(colour) : colour;
}

Pen Canvas::inked(const Pen& pen) const {
  return {inked(pen.colour), std::max(pen.width * scale_, press_.thinnest_line), pen.dash * scale_};
}

}  // namespace leaper::draw
