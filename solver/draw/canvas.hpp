#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "leaper/limits.hpp"

#include "draw/surface.hpp"

namespace leaper::draw {

enum class FileType { svg, png, pdf };

enum class Align { left, centre, right };

/// Plain text, never markup. It wraps, and ends in "…" if it needs more than `most_lines`.
struct Text {
  std::string words;
  Font font;
  Align align = Align::left;
  int most_lines = 1;
};

/// A file being drawn in memory: all that we use of Cairo and Pango. Lengths are in points. It
/// belongs to the thread that made it, as Pango's fonts do.
class Canvas : public Surface {
 public:
  /// Writes from the top of `box`, whose height is ignored, and returns the height it took.
  virtual double write(const Text& text, const Box& box) = 0;
  /// The width and the height that `text` takes when it has `width` to fill.
  virtual Point measure(const Text& text, double width) = 0;

  /// Calls `draw` with coordinates in which `content` fills `frame`, a box of the same shape.
  virtual void map_onto(const Box& content, const Box& frame,
                        const std::function<void()>& draw) = 0;

  /// From now on every colour is drawn as in_black_ink() has it.
  virtual void use_black_ink() = 0;

  // These three are for PDF alone.
  virtual void next_page(Point size) = 0;
  virtual void bookmark(std::string_view name, int page) = 0;
  virtual void set_author(std::string_view author) = 0;

  /// The file's bytes. Throws Error if any drawing failed. Nothing may be drawn afterwards.
  virtual std::string finish() = 0;
};

/// `title` is the file's title, as a viewer or a screen reader gives it. Once the deadline or the
/// stop of `limits` has come, drawing throws Stopped. The first call loads Cairo.
std::unique_ptr<Canvas> new_canvas(FileType type, Point size, std::string_view title,
                                   const Limits& limits = {});

/// What new_canvas() tells the module in cairo/, which links nothing else of ours.
struct CanvasSetup {
  FileType type = FileType::svg;
  Point size;
  std::string_view title;
  std::string creator;
  /// Called between pieces of work, and throws to end them.
  std::function<void()> checkpoint;
};

/// That module's entry. The caller owns the result.
extern "C" Canvas* leaper_new_cairo_canvas(const CanvasSetup& setup);

}  // namespace leaper::draw
