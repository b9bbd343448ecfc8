#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "leaper/limits.hpp"

#include "draw/backend.hpp"

namespace leaper::draw {

/// In points. Print-on-demand services ask for this.
inline constexpr double thinnest_printed_line = 0.75;

/// What a press can print.
struct Press {
  /// Every colour is drawn as in_black_ink() has it.
  bool black_ink = false;
  /// Thinner lines are widened to this, in points.
  double thinnest_line = 0;
};

/// A file being drawn, of any type. Lengths are in points, but for shapes within map_onto().
class Canvas : public Surface {
 public:
  /// PNG and PDF load Cairo, and throw Error if it is absent. Once the deadline or the stop of
  /// `limits` has come, drawing throws Stopped.
  explicit Canvas(const FileSetup& setup, Press press = {}, const Limits& limits = {});

  void fill(const std::vector<Polyline>& polygons, Colour colour) override;
  void stroke(const std::vector<Polyline>& lines, const Pen& pen) override;
  void disc(Point centre, double radius, Colour colour) override;
  void ring(Point centre, double radius, const Pen& pen) override;
  void label(std::string_view words, Point centre, const Font& font) override;

  /// Calls `draw` with coordinates in which `content` fills `frame`, a box of the same shape.
  void map_onto(const Box& content, const Box& frame, const std::function<void()>& draw);

  // These four are as in Backend.
  double write(Text text, const Box& box);
  Point measure(const Text& text, double width) { return backend_->measure(text, width); }
  void next_page(Point size) { backend_->next_page(size); }
  std::string finish() { return backend_->finish(); }

 private:
  Point placed(Point point) const { return origin_ + point * scale_; }
  std::vector<Polyline> placed(std::vector<Polyline> lines) const;
  Colour inked(Colour colour) const;
  Pen inked(const Pen& pen) const;

  Press press_;
  std::function<void()> checkpoint_;
  std::unique_ptr<Backend> backend_;
  Point origin_;
  double scale_ = 1;
};

}  // namespace leaper::draw
