// The site's Canvas. Without Cairo every picture is an SVG, of which the page makes a PNG or a
// print. The browser sets the letters, so their widths are estimated here, on the wide side.

#include <algorithm>
#include <sstream>
#include <utility>

#include "leaper/error.hpp"

#include "draw/canvas.hpp"
#include "draw/markup.hpp"
#include "draw/svg_surface.hpp"

namespace leaper::draw {
namespace {

constexpr double css_pixels_per_point = 4.0 / 3;
// As shares of the font's size.
constexpr double line_height = 1.3;
constexpr double letter_width = 0.54;

/// Ideographs, whose UTF-8 begins with E3 or more, are square.
double width_of(char byte, const Font& font) {
  const auto code = static_cast<unsigned char>(byte);
  return (code & 0xc0) == 0x80 ? 0 : font.size * (code >= 0xe3 ? 1 : letter_width);
}

struct TextLine {
  std::string words;
  double width = 0;
};

std::vector<TextLine> wrapped(const Text& text, double width) {
  std::vector<TextLine> lines;
  std::istringstream words(text.words);
  for (std::string word; words >> word;) {
    double needed = width_of(' ', text.font);
    for (const char byte : word) needed += width_of(byte, text.font);
    if (lines.empty() || lines.back().width + needed > width) {
      lines.emplace_back();
    } else {
      word.insert(0, " ");
    }
    for (const char byte : word) {
      const double step = width_of(byte, text.font);
      if (step > 0 && lines.back().width + step > width) lines.emplace_back();
      lines.back().words += byte;
      lines.back().width += step;
    }
  }
  if (std::ssize(lines) > text.most_lines) {
    lines.resize(text.most_lines);
    lines.back().words += "…";
  }
  return lines;
}

class SvgCanvas : public Canvas {
 public:
  SvgCanvas(Point size, std::string_view title)
      : svg_({0, 0, size.x, size.y}, css_pixels_per_point), title_(title) {}

  void fill(const std::vector<Polyline>& polygons, Colour colour) override {
    svg_.fill(placed(polygons), colour);
  }
  void stroke(const std::vector<Polyline>& lines, const Pen& pen) override {
    svg_.stroke(placed(lines), scaled(pen));
  }
  void disc(Point centre, double radius, Colour colour) override {
    svg_.disc(placed(centre), radius * scale_, colour);
  }
  void ring(Point centre, double radius, const Pen& pen) override {
    svg_.ring(placed(centre), radius * scale_, scaled(pen));
  }
  void label(std::string_view words, Point centre, const Font& font) override {
    svg_.label(words, placed(centre), {font.face, font.size * scale_, font.colour});
  }

  double write(const Text& text, const Box& box) override {
    const double pitch = text.font.size * line_height;
    double height = 0;
    for (const TextLine& line : wrapped(text, box.width)) {
      const double slack = (box.width - line.width) / 2;
      const double aside = text.align == Align::left    ? -slack
                           : text.align == Align::right ? slack
                                                        : 0;
      label(line.words, {box.centre().x + aside, box.y + height + pitch / 2}, text.font);
      height += pitch;
    }
    return height;
  }

  Point measure(const Text& text, double width) override {
    Point size;
    for (const TextLine& line : wrapped(text, width)) {
      size = {std::max(size.x, line.width), size.y + text.font.size * line_height};
    }
    return size;
  }

  void map_onto(const Box& content, const Box& frame, const std::function<void()>& draw) override {
    const Point corner = placed(frame.corner());
    const double outer_scale = std::exchange(scale_, scale_ * frame.width / content.width);
    const Point outer_origin = std::exchange(origin_, corner - content.corner() * scale_);
    draw();
    scale_ = outer_scale;
    origin_ = outer_origin;
  }

  void next_page(Point /*size*/) override { refuse_book(); }
  void bookmark(std::string_view /*name*/, int /*page*/) override { refuse_book(); }
  void set_author(std::string_view /*author*/) override { refuse_book(); }
  void use_black_ink() override { refuse_book(); }

  std::string finish() override {
    std::string text = svg_.text();
    return text.insert(text.find('>') + 1, "<title>" + escaped_for_markup(title_) + "</title>");
  }

 private:
  [[noreturn]] static void refuse_book() { throw Error("a book needs the leaper program"); }

  Point placed(Point point) const { return origin_ + point * scale_; }
  std::vector<Polyline> placed(std::vector<Polyline> lines) const {
    for (Polyline& line : lines) {
      for (Point& point : line) point = placed(point);
    }
    return lines;
  }
  Pen scaled(const Pen& pen) const { return {pen.colour, pen.width * scale_, pen.dash * scale_}; }

  SvgSurface svg_;
  std::string title_;
  Point origin_;
  double scale_ = 1;
};

}  // namespace

std::unique_ptr<Canvas> new_canvas(FileType /*type*/, Point size, std::string_view title,
                                   const Limits& /*limits*/) {
  return std::make_unique<SvgCanvas>(size, title);
}

}  // namespace leaper::draw
