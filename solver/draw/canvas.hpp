#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "draw/palette.hpp"
#include "draw/shapes.hpp"

namespace leaper::draw {

enum class FileType { svg, png, pdf };

struct Pen {
  Colour colour = palette::ink;
  double width = 1;
  /// The length of a dash and its gap together; 0 for a solid line.
  double dash = 0;
};

enum class Face { sans, sans_bold, serif, serif_bold, serif_italic };

struct Font {
  Face face = Face::sans;
  double size = 1;
  Colour colour = palette::ink;
};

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
class Canvas {
 public:
  /// `title` is the file's title, as a viewer or a screen reader gives it.
  Canvas(FileType type, Point size, std::string_view title);
  ~Canvas();

  void fill(const std::vector<Polyline>& polygons, Colour colour);
  void stroke(const std::vector<Polyline>& lines, const Pen& pen);
  void disc(Point centre, double radius, Colour colour);
  void ring(Point centre, double radius, const Pen& pen);

  /// One line, with its digits centred on `centre`.
  void label(std::string_view words, Point centre, const Font& font);
  /// Writes from the top of `box`, whose height is ignored, and returns the height it took.
  double write(const Text& text, const Box& box);
  /// The width and the height that `text` takes when it has `width` to fill.
  Point measure(const Text& text, double width);

  /// Calls `draw` with coordinates in which `content` fills `frame`, a box of the same shape.
  void map_onto(const Box& content, const Box& frame, const std::function<void()>& draw);

  // These three are for PDF alone.
  void next_page(Point size);
  void bookmark(std::string_view name, int page);
  void set_author(std::string_view author);

  /// The file's bytes. Throws Error if any drawing failed. Nothing may be drawn afterwards.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A user's text as valid UTF-8 with no control codes, escaped for XML and HTML.
std::string escaped_for_markup(std::string_view text);

}  // namespace leaper::draw
