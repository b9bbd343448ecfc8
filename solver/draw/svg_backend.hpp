#pragma once

#include <string>

#include "draw/backend.hpp"

namespace leaper::draw {

/// The one writer of SVG. It leaves its letters to the viewer, so it needs no library and its bytes
/// do not depend on the machine's fonts.
class SvgBackend : public Backend {
 public:
  /// An SVG file, or an HTML file of SVG pages.
  explicit SvgBackend(const FileSetup& setup);
  /// An image for a web page, which shows `bounds` at `scale` pixels to a unit.
  SvgBackend(const Box& bounds, double scale);

  void fill(const std::vector<Polyline>& polygons, Colour colour) override;
  void stroke(const std::vector<Polyline>& lines, const Pen& pen) override;
  void disc(Point centre, double radius, Colour colour) override;
  void ring(Point centre, double radius, const Pen& pen) override;
  void label(std::string_view words, Point centre, const Font& font) override;
  double write(const Text& text, const Box& box) override;
  Point measure(const Text& text, double width) override;
  void next_page(Point size) override;
  std::string finish() override;

 private:
  double leeway() const;
  double rounded(double length) const;
  std::string paint(const Pen& pen) const;
  void open(const Box& bounds, std::string_view unit);
  void add_path(const std::vector<Polyline>& lines, const std::string& paint);
  void add_circle(Point centre, double radius, const std::string& paint);
  void add_text(std::string_view words, Point anchor, const Font& font, Align align);

  double scale_ = 1;
  /// The user's family, ready to stand before ours.
  std::string family_;
  std::string text_;
};

}  // namespace leaper::draw
