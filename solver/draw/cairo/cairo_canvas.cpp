#include <algorithm>
#include <array>
#include <exception>
#include <numbers>

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include "leaper/error.hpp"

#include "draw/canvas.hpp"
#include "draw/markup.hpp"

namespace leaper::draw {
namespace {

template <typename Object, auto Release>
struct Releaser {
  void operator()(Object* object) const { Release(object); }
};
template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Object, Release>>;

constexpr double pixels_per_point = 2;
/// Browsers, graphics cards and ImageMagick refuse a longer side.
constexpr double most_pixels = 16'000;
// Pango counts in whole 1024ths, too coarse for a font half a cell high. So all text is set at
// this size, and Cairo scales it.
constexpr double layout_size = 64;
// As a share of the font's size.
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

/// The bytes that Cairo has written.
struct Output {
  std::function<void()> checkpoint;
  std::string bytes;
  std::exception_ptr failure;
};

cairo_status_t append(void* closure, const unsigned char* data, unsigned length) {
  Output& output = *static_cast<Output*>(closure);
  try {
    output.checkpoint();
    output.bytes.append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
  } catch (...) {  // It must not unwind through C.
    output.failure = std::current_exception();
    return CAIRO_STATUS_WRITE_ERROR;
  }
}

cairo_surface_t* new_surface(FileType type, Point size, Output& output) {
  if (type == FileType::pdf)
    return cairo_pdf_surface_create_for_stream(append, &output, size.x, size.y);
  if (type == FileType::svg) {
    cairo_surface_t* svg = cairo_svg_surface_create_for_stream(append, &output, size.x, size.y);
    // From Cairo 1.18 the size would otherwise be in pixels, and the picture a quarter smaller.
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PT);
    return svg;
  }
  const double scale = std::min(pixels_per_point, most_pixels / std::max(size.x, size.y));
  cairo_surface_t* image = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, static_cast<int>(size.x * scale), static_cast<int>(size.y * scale));
  cairo_surface_set_device_scale(image, scale, scale);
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

double from_layout(int length, const Font& font) {
  return pango_units_to_double(length) * font.size / layout_size;
}

class CairoCanvas : public Canvas {
 public:
  explicit CairoCanvas(const CanvasSetup& setup)
      : type_(setup.type),
        title_(cleaned(setup.title)),
        // NOLINTNEXTLINE(bugprone-throw-keyword-missing): an empty exception_ptr is no exception
        output_{setup.checkpoint},
        surface_(new_surface(type_, setup.size, output_)),
        cairo_(cairo_create(surface_.get())),
        layout_(new_layout()) {
    require(cairo_status(cairo_.get()));
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
    if (type_ != FileType::pdf) return;
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR,
                                   setup.creator.c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, title_.c_str());
  }

  void fill(const std::vector<Polyline>& polygons, Colour colour) override {
    use(colour);
    trace(polygons);
    cairo_fill(cairo_.get());
  }

  void stroke(const std::vector<Polyline>& lines, const Pen& pen) override {
    use(pen);
    trace(lines);
    cairo_stroke(cairo_.get());
  }

  void disc(Point centre, double radius, Colour colour) override {
    use(colour);
    trace_circle(centre, radius);
    cairo_fill(cairo_.get());
  }

  void ring(Point centre, double radius, const Pen& pen) override {
    use(pen);
    trace_circle(centre, radius);
    cairo_stroke(cairo_.get());
  }

  void label(std::string_view words, Point centre, const Font& font) override {
    const Point size = lay_out({std::string(words), font});
    const double baseline = from_layout(pango_layout_get_baseline(layout_.get()), font);
    show_layout(centre - Point{size.x / 2, baseline - font.size * digit_height / 2}, font);
  }

  double write(const Text& text, const Box& box) override {
    const Point size = measure(text, box.width);
    show_layout(box.corner(), text.font);
    return size.y;
  }

  Point measure(const Text& text, double width) override {
    const Point size = lay_out(text, width);
    return text.words.empty() ? Point{} : size;
  }

  void map_onto(const Box& content, const Box& frame, const std::function<void()>& draw) override {
    cairo_t* cairo = cairo_.get();
    cairo_save(cairo);
    cairo_translate(cairo, frame.x, frame.y);
    cairo_scale(cairo, frame.width / content.width, frame.height / content.height);
    cairo_translate(cairo, -content.x, -content.y);
    draw();
    cairo_restore(cairo);
  }

  void use_black_ink() override { black_ink_ = true; }

  void next_page(Point size) override {
    cairo_show_page(cairo_.get());
    cairo_pdf_surface_set_size(surface_.get(), size.x, size.y);
  }

  void bookmark(std::string_view name, int page) override {
    const std::string target = "page=" + std::to_string(page) + " pos=[0.0 0.0]";
    cairo_pdf_surface_add_outline(surface_.get(), CAIRO_PDF_OUTLINE_ROOT, cleaned(name).c_str(),
                                  target.c_str(), {});
  }

  void set_author(std::string_view author) override {
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_AUTHOR,
                                   cleaned(author).c_str());
  }

  std::string finish() override {
    // Cairo's errors are sticky, so one look at the end finds any.
    require(cairo_status(cairo_.get()));
    cairo_surface_t* surface = surface_.get();
    std::string& bytes = output_.bytes;
    if (type_ == FileType::png)
      require(cairo_surface_write_to_png_stream(surface, append, &output_));
    cairo_surface_finish(surface);
    require(cairo_surface_status(surface));
    if (type_ == FileType::svg && !title_.empty()) {
      // Cairo draws letters as outlines, so the words themselves go here.
      bytes.insert(bytes.find('>', bytes.find("<svg")) + 1,
                   "\n<title>" + escaped_for_markup(title_) + "</title>");
    }
    return std::move(bytes);
  }

 private:
  void require(cairo_status_t status) const {
    if (output_.failure) std::rethrow_exception(output_.failure);
    if (status == CAIRO_STATUS_SUCCESS) return;
    throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
  }

  /// All drawing begins here.
  void use(Colour colour) const {
    output_.checkpoint();
    if (black_ink_) colour = in_black_ink(colour);
    const auto channel = [colour](int shift) { return (colour >> shift & 0xff) / 255.0; };
    cairo_set_source_rgb(cairo_.get(), channel(16), channel(8), channel(0));
  }

  void use(const Pen& pen) const {
    use(pen.colour);
    cairo_set_line_width(cairo_.get(), pen.width);
    const std::array dashes{pen.dash * dash_share, pen.dash * (1 - dash_share)};
    cairo_set_dash(cairo_.get(), dashes.data(), pen.dash > 0 ? 2 : 0, dashes[0] / 2);
  }

  void trace(const std::vector<Polyline>& lines) const {
    for (const Polyline& line : lines) {
      cairo_new_sub_path(cairo_.get());
      for (const Point point : line) cairo_line_to(cairo_.get(), point.x, point.y);
    }
  }

  void trace_circle(Point centre, double radius) const {
    cairo_arc(cairo_.get(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
  }

  /// Returns the size that the text takes. With no `width` it is one line of any length.
  Point lay_out(const Text& text, double width = 0) const {
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(face_descriptions.at(static_cast<int>(text.font.face))));
    pango_font_description_set_absolute_size(font.get(), layout_size * PANGO_SCALE);
    pango_layout_set_font_description(layout_.get(), font.get());
    pango_layout_set_width(
        layout_.get(),
        width > 0 ? pango_units_from_double(width * layout_size / text.font.size) : -1);
    pango_layout_set_height(layout_.get(), -text.most_lines);  // Pango's way to count in lines.
    pango_layout_set_alignment(layout_.get(), alignments.at(static_cast<int>(text.align)));
    pango_layout_set_text(layout_.get(), cleaned(text.words).c_str(), -1);
    PangoRectangle taken;
    pango_layout_get_extents(layout_.get(), nullptr, &taken);
    return {from_layout(taken.width, text.font), from_layout(taken.height, text.font)};
  }

  void show_layout(Point corner, const Font& font) const {
    use(font.colour);
    cairo_save(cairo_.get());
    cairo_translate(cairo_.get(), corner.x, corner.y);
    cairo_scale(cairo_.get(), font.size / layout_size, font.size / layout_size);
    pango_cairo_show_layout(cairo_.get(), layout_.get());
    cairo_restore(cairo_.get());
    cairo_new_path(cairo_.get());
  }

  FileType type_;
  bool black_ink_ = false;
  std::string title_;
  Output output_;  // Before the surface, which writes to it until it is destroyed.
  Owned<cairo_surface_t, cairo_surface_destroy> surface_;
  Owned<cairo_t, cairo_destroy> cairo_;
  Owned<PangoLayout, g_object_unref> layout_;
};

}  // namespace

Canvas* leaper_new_cairo_canvas(const CanvasSetup& setup) {
  return new CairoCanvas(setup);
}

}  // namespace leaper::draw
