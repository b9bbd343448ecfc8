#pragma once

#include <functional>
#include <string>

#include "draw/surface.hpp"

namespace leaper::draw {

/// `html` is SVG pages in one file, which a browser prints.
enum class FileType { svg, png, pdf, html };

enum class Align { left, centre, right };

/// Plain text, never markup. It wraps, and ends in "…" if it needs more than `most_lines`.
/// U+2028 ends a line.
struct Text {
  std::string words;
  Font font;
  Align align = Align::left;
  int most_lines = 1;
};

inline constexpr double points_per_inch = 72;
inline constexpr double points_per_millimetre = points_per_inch / 25.4;

inline constexpr double usual_dpi = 144;

struct FileSetup {
  FileType type = FileType::svg;
  /// Of the first page, in points.
  Point size;
  /// As a viewer or a screen reader gives it. May be empty.
  std::string title;
  /// The family of all text, in place of Liberation Sans and Serif. May be empty.
  std::string font;
  // These two are for PNG.
  double dpi = usual_dpi;
  bool transparent = false;
};

/// The writer of a file in memory. Lengths are in points. It belongs to the thread that made it, as
/// Pango's fonts do.
class Backend : public Surface {
 public:
  /// Writes from the top of `box`, whose height is ignored, and returns the height it took.
  virtual double write(const Text& text, const Box& box) = 0;
  /// The width and the height that `text` takes when it has `width` to fill.
  virtual Point measure(const Text& text, double width) = 0;

  /// For PDF and HTML.
  virtual void next_page(Point size) = 0;

  /// The file's bytes. Throws Error if any drawing failed. Nothing may be drawn afterwards.
  virtual std::string finish() = 0;
};

/// The entry of the module in cairo/, which writes PNG and PDF and links nothing else of ours.
/// `checkpoint` is called while bytes are written, and throws to end that. The caller owns the
/// result.
extern "C" Backend* leaper_new_cairo_backend(const FileSetup& setup,
                                             const std::function<void()>& checkpoint);

}  // namespace leaper::draw
