#include "draw/svg_backend.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "draw/markup.hpp"
#include "draw/text_widths.hpp"

namespace leaper::draw {
namespace {

/// As a share of the font's size.
constexpr double line_pitch = 1.3;

/// The page's policy lets it load and run nothing.
constexpr std::string_view html_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>{}</title>
<style>
@page {{ size: {}pt {}pt; margin: 0 }}
body {{ margin: 0 }}
svg {{ display: block }}
svg + svg {{ break-before: page }}
@media screen {{
  body {{ background: #777 }}
  svg {{ background: #fff; margin: 1em auto; max-width: 100%; height: auto }}
}}
</style>
)";

std::string filled(Colour colour) {
  return fmt::format(R"(fill="#{:06x}")", colour);
}

/// As a string of CSS within an attribute.
std::string quoted_family(std::string family) {
  if (family.empty()) return family;
  // In quotes these would be names, and not kinds of font.
  if (family == "serif" || family == "sans-serif" || family == "monospace") return family + ',';
  boost::replace_all(family, "\\", "\\\\");
  boost::replace_all(family, "'", "\\'");
  return escaped_for_markup("'" + family + "',");
}

}  // namespace

SvgBackend::SvgBackend(const FileSetup& setup) : family_(quoted_family(setup.font)) {
  const std::string title = escaped_for_markup(setup.title);
  const bool html = setup.type == FileType::html;
  text_ = html ? fmt::format(html_head, title, rounded(setup.size.x), rounded(setup.size.y))
               : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  open({0, 0, setup.size.x, setup.size.y}, "pt");
  if (!html && !title.empty()) text_ += "<title>" + title + "</title>";
}

SvgBackend::SvgBackend(const Box& bounds, double scale) : scale_(scale) {
  open(bounds, "");
}

void SvgBackend::fill(const std::vector<Polyline>& polygons, Colour colour) {
  add_path(polygons, filled(colour));
}

void SvgBackend::stroke(const std::vector<Polyline>& lines, const Pen& pen) {
  add_path(lines, paint(pen));
}

void SvgBackend::disc(Point centre, double radius, Colour colour) {
  add_circle(centre, radius, filled(colour));
}

void SvgBackend::ring(Point centre, double radius, const Pen& pen) {
  add_circle(centre, radius, paint(pen));
}

void SvgBackend::label(std::string_view words, Point centre, const Font& font) {
  add_text(words, centre, font, Align::centre);
}

double SvgBackend::write(const Text& text, const Box& box) {
  const double x = box.x + box.width * static_cast<int>(text.align) / 2;
  const double pitch = text.font.size * line_pitch;
  double height = 0;
  for (const std::string& line : wrapped(text, box.width / leeway())) {
    add_text(line, {x, box.y + height + 0.55 * text.font.size}, text.font, text.align);
    height += pitch;
  }
  return height;
}

Point SvgBackend::measure(const Text& text, double width) {
  Point size;
  for (const std::string& line : wrapped(text, width / leeway())) {
    size = {std::max(size.x, text_width(line, text.font) * leeway()),
            size.y + text.font.size * line_pitch};
  }
  return size;
}

void SvgBackend::next_page(Point size) {
  text_ += "</svg>\n";
  open({0, 0, size.x, size.y}, "pt");
}

std::string SvgBackend::finish() {
  return std::move(text_) + "</svg>\n";
}

/// The user's own font may be wider than ours.
double SvgBackend::leeway() const {
  return family_.empty() ? 1 : 1.3;
}

/// To a hundredth, which keeps the text short. Adding 0 turns -0 into 0.
double SvgBackend::rounded(double length) const {
  return std::round(length * scale_ * 100) / 100 + 0.0;
}

std::string SvgBackend::paint(const Pen& pen) const {
  std::string solid =
      fmt::format(R"(stroke="#{:06x}" stroke-width="{}")", pen.colour, rounded(pen.width));
  if (pen.dash <= 0) return solid;
  const double dash = pen.dash * dash_share;
  return fmt::format(R"({} stroke-dasharray="{} {}" stroke-dashoffset="{}")", solid, rounded(dash),
                     rounded(pen.dash - dash), rounded(dash / 2));
}

void SvgBackend::open(const Box& bounds, std::string_view unit) {
  text_ += fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{2}{4}" height="{3}{4}" )"
      R"(viewBox="{0} {1} {2} {3}" fill="none" stroke-linecap="round" stroke-linejoin="round" )"
      R"(text-anchor="middle" font-family="{5}{6}">)",
      rounded(bounds.x), rounded(bounds.y), rounded(bounds.width), rounded(bounds.height), unit,
      family_, families_of(Face::sans));
}

void SvgBackend::add_path(const std::vector<Polyline>& lines, const std::string& paint) {
  std::string data;
  for (const Polyline& line : lines) {
    for (const Point& point : line) {
      fmt::format_to(std::back_inserter(data), "{}{} {}", &point == line.data() ? 'M' : 'L',
                     rounded(point.x), rounded(point.y));
    }
  }
  if (!data.empty()) text_ += fmt::format(R"(<path {} d="{}"/>)", paint, data);
}

void SvgBackend::add_circle(Point centre, double radius, const std::string& paint) {
  text_ += fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", rounded(centre.x),
                       rounded(centre.y), rounded(radius), paint);
}

/// `anchor` is level with the middle of a digit.
void SvgBackend::add_text(std::string_view words, Point anchor, const Font& font, Align align) {
  // In the order of Align.
  constexpr std::array anchors{R"( text-anchor="start")", "", R"( text-anchor="end")"};
  std::string style = anchors.at(static_cast<int>(align));
  if (is_serif(font.face))
    style += fmt::format(R"( font-family="{}{}")", family_, families_of(font.face));
  if (is_bold(font.face)) style += R"( font-weight="bold")";
  if (font.face == Face::serif_italic) style += R"( font-style="italic")";
  text_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}"{} {}>{}</text>)", rounded(anchor.x),
                       rounded(anchor.y + font.size * digit_height / 2), rounded(font.size), style,
                       filled(font.colour), escaped_for_markup(words));
}

}  // namespace leaper::draw
