#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <numbers>

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "leaper/error.hpp"

#include "draw/backend.hpp"

namespace leaper::draw {
namespace {

template <typename Object, auto Release>
struct Releaser {
  void operator()(Object* object) const { Release(object); }
};
template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Object, Release>>;

// Pango counts in whole 1024ths, too coarse for a font half a cell high. So all text is set at
// this size, and Cairo scales it.
constexpr double layout_size = 64;
// As a share of the font's size.
constexpr double line_gap = 0.18;

// In the order of Align.
constexpr std::array alignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};

/// Pango and Cairo refuse what is not UTF-8 or is no character.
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

cairo_surface_t* new_surface(const FileSetup& setup, Output& output) {
  const Point size = setup.size;
  if (setup.type == FileType::pdf) {
    cairo_surface_t* pdf = cairo_pdf_surface_create_for_stream(append, &output, size.x, size.y);
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4);
    return pdf;
  }
  const double scale = setup.dpi / points_per_inch;
  const auto pixels = [&](double side) { return std::max(1, int(std::lround(side * scale))); };
  cairo_surface_t* image = cairo_image_surface_create(
      setup.transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, pixels(size.x), pixels(size.y));
  // The page fills whole pixels, so that no edge is left half painted.
  cairo_surface_set_device_scale(image, pixels(size.x) / size.x, pixels(size.y) / size.y);
  return image;
}

/// Cairo makes every page a transparency group, which printers refuse, though we draw nothing
/// translucent. Spaces take its place, so that the file's offsets still hold.
void blank_transparency_groups(std::string& pdf) {
  constexpr std::string_view group =
      "/Group <<\n      /Type /Group\n      /S /Transparency\n      /I true\n      /CS "
      "/DeviceRGB\n   >>";
  for (std::size_t at = 0; (at = pdf.find(group, at)) != pdf.npos;) {
    pdf.replace(at, group.size(), group.size(), ' ');
  }
}

/// Pango would set the text in another family without a word.
void require_family(PangoLayout* layout, const std::string& family) {
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_context_list_families(pango_layout_get_context(layout), &families, &count);
  const Owned<PangoFontFamily*, g_free> owner(families);
  const bool found = std::any_of(families, families + count, [&](PangoFontFamily* known) {
    return g_ascii_strcasecmp(pango_font_family_get_name(known), family.c_str()) == 0;
  });
  if (found) return;
  throw Error("no font '" + family + "' is installed; `fc-list : family` lists those that are");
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

class CairoBackend : public Backend {
 public:
  CairoBackend(const FileSetup& setup, const std::function<void()>& checkpoint)
      : type_(setup.type),
        family_(cleaned(setup.font)),
        // NOLINTNEXTLINE(bugprone-throw-keyword-missing): an empty exception_ptr is no exception
        output_{checkpoint},
        surface_(new_surface(setup, output_)),
        cairo_(cairo_create(surface_.get())),
        layout_(new_layout()) {
    require(cairo_status(cairo_.get()));
    if (!family_.empty()) require_family(layout_.get(), family_);
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
    if (type_ != FileType::pdf || setup.title.empty()) return;
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                   cleaned(setup.title).c_str());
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
    if (pango_layout_get_unknown_glyphs_count(layout_.get()) > 0) {
      throw Error("no installed font has the letters of '" + cleaned(words) +
                  "'; install one that has, such as Noto, or draw an SVG");
    }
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

  void next_page(Point size) override {
    cairo_show_page(cairo_.get());
    cairo_pdf_surface_set_size(surface_.get(), size.x, size.y);
  }

  std::string finish() override {
    // A last page with nothing on it would otherwise be left out.
    if (type_ == FileType::pdf) cairo_show_page(cairo_.get());
    // Cairo's errors are sticky, so one look at the end finds any.
    require(cairo_status(cairo_.get()));
    cairo_surface_t* surface = surface_.get();
    if (type_ == FileType::png)
      require(cairo_surface_write_to_png_stream(surface, append, &output_));
    cairo_surface_finish(surface);
    require(cairo_surface_status(surface));
    if (type_ == FileType::pdf) blank_transparency_groups(output_.bytes);
    return std::move(output_.bytes);
  }

 private:
  void require(cairo_status_t status) const {
    if (output_.failure) std::rethrow_exception(output_.failure);
    if (status == CAIRO_STATUS_SUCCESS) return;
    throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
  }

  void use(Colour colour) const {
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
        pango_font_description_new());
    const Face face = text.font.face;
    const std::string families =
        family_ + (family_.empty() ? "" : ",") + std::string(families_of(face));
    pango_font_description_set_family(font.get(), families.c_str());
    if (is_bold(face)) pango_font_description_set_weight(font.get(), PANGO_WEIGHT_BOLD);
    if (face == Face::serif_italic)
      pango_font_description_set_style(font.get(), PANGO_STYLE_ITALIC);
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
  std::string family_;
  Output output_;  // Before the surface, which writes to it until it is destroyed.
  Owned<cairo_surface_t, cairo_surface_destroy> surface_;
  Owned<cairo_t, cairo_destroy> cairo_;
  Owned<PangoLayout, g_object_unref> layout_;
};

}  // namespace

Backend* leaper_new_cairo_backend(const FileSetup& setup, const std::function<void()>& checkpoint) {
  return new CairoBackend(setup, checkpoint);
}

}  // namespace leaper::draw
