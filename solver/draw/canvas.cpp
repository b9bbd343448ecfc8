#include "draw/canvas.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include "leaper/error.hpp"
#include "leaper/version.hpp"

namespace leaper::draw {

template <typename Object, auto Release>
struct Releaser {
  void operator()(Object* object) const { Release(object); }
};
template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Object, Release>>;

namespace {

constexpr double pixels_per_point = 2;
// Pango counts in whole 1024ths, too coarse for a font half a cell high. So all text is set at
// this size, and Cairo scales it.
constexpr double layout_size = 64;
// As shares of the font's size.
constexpr double digit_height = 0.7;
constexpr double line_gap = 0.18;

// In the order of Face.
constexpr std::array face_descriptions{
    "Liberation Sans,Arial,Helvetica,sans-serif,",
    "Liberation Sans,Arial,Helvetica,sans-serif, Bold", "Liberation Serif,Times,serif,",
    "Liberation Serif,Times,serif, Bold", "Liberation Serif,Times,serif, Italic"};
// In the order of Align.
constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};

/// Pango and Cairo refuse what is not UTF-8, and XML has no place for control codes.
std::string cleaned(std::string_view text) {
  std::string spaced(text);
  std::replace_if(
      spaced.begin(), spaced.end(), [](char byte) { return g_ascii_iscntrl(byte); }, ' ');
  for (const std::string_view no_character : {"\uFFFE", "\uFFFF"}) {
    for (std::size_t at = 0; (at = spaced.find(no_character, at)) != spaced.npos;) {
      spaced.replace(at, no_character.size(), "\uFFFD");
    }
  }
  return Owned<char, g_free>(g_utf8_make_valid(spaced.c_str(), -1)).get();
}

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
  try {
    static_cast<std::string*>(bytes)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {  // It must not unwind through C.
    return CAIRO_STATUS_NO_MEMORY;
  }
}

cairo_surface_t* new_surface(FileType type, Point size, std::string& bytes) {
  if (type == FileType::svg)
    return cairo_svg_surface_create_for_stream(append, &bytes, size.x, size.y);
  if (type == FileType::pdf)
    return cairo_pdf_surface_create_for_stream(append, &bytes, size.x, size.y);
  const Point pixels = size * pixels_per_point;
  cairo_surface_t* image = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  cairo_surface_set_device_scale(image, pixels_per_point, pixels_per_point);
  return image;
}

/// Unhinted, so that text takes the same room at every scale and in every type of file.
PangoLayout* new_layout() {
  const Owned<PangoContext, g_object_unref> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()));
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  PangoLayout* layout = pango_layout_new(context.get());
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_spacing(layout, pango_units_from_double(line_gap * layout_size));
  return layout;
}

void require(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
}

double from_layout(int length, const Font& font) {
  return pango_units_to_double(length) * font.size / layout_size;
}

}  // namespace

struct Canvas::State {
  void use(Colour colour) const {
    const auto channel = [colour](int shift) { return (colour >> shift & 0xff) / 255.0; };
    cairo_set_source_rgb(cairo.get(), channel(16), channel(8), channel(0));
  }

  void use(const Pen& pen) const {
    use(pen.colour);
    cairo_set_line_width(cairo.get(), pen.width);
    const std::array dashes{pen.dash * 0.4, pen.dash * 0.6};
    cairo_set_dash(cairo.get(), dashes.data(), pen.dash > 0 ? 2 : 0, dashes[0] / 2);
  }

  void trace(const std::vector<Polyline>& lines) const {
    for (const Polyline& line : lines) {
      cairo_new_sub_path(cairo.get());
      for (const Point point : line) cairo_line_to(cairo.get(), point.x, point.y);
    }
  }

  void trace_circle(Point centre, double radius) const {
    cairo_arc(cairo.get(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
  }

  /// Returns the size that the text takes. With no `width` it is one line of any length.
  Point lay_out(const Text& text, double width = 0) const {
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(face_descriptions.at(static_cast<int>(text.font.face))));
    pango_font_description_set_absolute_size(font.get(), layout_size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_width(
        layout.get(),
        width > 0 ? pango_units_from_double(width * layout_size / text.font.size) : -1);
    pango_layout_set_height(layout.get(), -text.most_lines);  // Pango's way to count in lines.
    pango_layout_set_alignment(layout.get(), alignments.at(static_cast<int>(text.align)));
    pango_layout_set_text(layout.get(), cleaned(text.words).c_str(), -1);
    PangoRectangle taken;
    pango_layout_get_extents(layout.get(), nullptr, &taken);
    return {from_layout(taken.width, text.font), from_layout(taken.height, text.font)};
  }

  void show_layout(Point corner, const Font& font) const {
    use(font.colour);
    cairo_save(cairo.get());
    cairo_translate(cairo.get(), corner.x, corner.y);
    cairo_scale(cairo.get(), font.size / layout_size, font.size / layout_size);
    pango_cairo_show_layout(cairo.get(), layout.get());
    cairo_restore(cairo.get());
    cairo_new_path(cairo.get());
  }

  FileType type;
  std::string title;
  std::string bytes;  // Before the surface, which writes to it until it is destroyed.
  Owned<cairo_surface_t, cairo_surface_destroy> surface;
  Owned<cairo_t, cairo_destroy> cairo;
  Owned<PangoLayout, g_object_unref> layout;
};

Canvas::Canvas(FileType type, Point size, std::string_view title)
    : state_(std::make_unique<State>(State{type, cleaned(title)})) {
  state_->surface.reset(new_surface(type, size, state_->bytes));
  state_->cairo.reset(cairo_create(state_->surface.get()));
  state_->layout.reset(new_layout());
  require(cairo_status(state_->cairo.get()));
  cairo_set_line_cap(state_->cairo.get(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(state_->cairo.get(), CAIRO_LINE_JOIN_ROUND);
  if (type != FileType::pdf) return;
  const std::string creator = "Leaper " + std::string(version());
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATOR,
                                 creator.c_str());
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_TITLE,
                                 state_->title.c_str());
}

Canvas::~Canvas() = default;

void Canvas::fill(const std::vector<Polyline>& polygons, Colour colour) {
  state_->use(colour);
  state_->trace(polygons);
  cairo_fill(state_->cairo.get());
}

void Canvas::stroke(const std::vector<Polyline>& lines, const Pen& pen) {
  state_->use(pen);
  state_->trace(lines);
  cairo_stroke(state_->cairo.get());
}

void Canvas::disc(Point centre, double radius, Colour colour) {
  state_->use(colour);
  state_->trace_circle(centre, radius);
  cairo_fill(state_->cairo.get());
}

void Canvas::ring(Point centre, double radius, const Pen& pen) {
  state_->use(pen);
  state_->trace_circle(centre, radius);
  cairo_stroke(state_->cairo.get());
}

void Canvas::label(std::string_view words, Point centre, const Font& font) {
  const Point size = state_->lay_out({std::string(words), font});
  const double baseline = from_layout(pango_layout_get_baseline(state_->layout.get()), font);
  state_->show_layout(centre - Point{size.x / 2, baseline - font.size * digit_height / 2}, font);
}

double Canvas::write(const Text& text, const Box& box) {
  const Point size = measure(text, box.width);
  state_->show_layout(box.corner(), text.font);
  return size.y;
}

Point Canvas::measure(const Text& text, double width) {
  const Point size = state_->lay_out(text, width);
  return text.words.empty() ? Point{} : size;
}

void Canvas::map_onto(const Box& content, const Box& frame, const std::function<void()>& draw) {
  cairo_t* cairo = state_->cairo.get();
  cairo_save(cairo);
  cairo_translate(cairo, frame.x, frame.y);
  cairo_scale(cairo, frame.width / content.width, frame.height / content.height);
  cairo_translate(cairo, -content.x, -content.y);
  draw();
  cairo_restore(cairo);
}

void Canvas::next_page(Point size) {
  cairo_show_page(state_->cairo.get());
  cairo_pdf_surface_set_size(state_->surface.get(), size.x, size.y);
}

void Canvas::bookmark(std::string_view name, int page) {
  const std::string target = "page=" + std::to_string(page) + " pos=[0.0 0.0]";
  cairo_pdf_surface_add_outline(state_->surface.get(), CAIRO_PDF_OUTLINE_ROOT,
                                cleaned(name).c_str(), target.c_str(), {});
}

void Canvas::set_author(std::string_view author) {
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_AUTHOR,
                                 cleaned(author).c_str());
}

std::string Canvas::finish() {
  // Cairo's errors are sticky, so one look at the end finds any.
  require(cairo_status(state_->cairo.get()));
  cairo_surface_t* surface = state_->surface.get();
  std::string& bytes = state_->bytes;
  if (state_->type == FileType::png)
    require(cairo_surface_write_to_png_stream(surface, append, &bytes));
  cairo_surface_finish(surface);
  require(cairo_surface_status(surface));
  if (state_->type == FileType::svg && !state_->title.empty()) {
    // Cairo draws letters as outlines, so the words themselves go here.
    bytes.insert(bytes.find('>', bytes.find("<svg")) + 1,
                 "\n<title>" + escaped_for_markup(state_->title) + "</title>");
  }
  return std::move(bytes);
}

std::string escaped_for_markup(std::string_view text) {
  return Owned<char, g_free>(g_markup_escape_text(cleaned(text).c_str(), -1)).get();
}

}  // namespace leaper::draw
