#include "api/pictures.hpp"

#include <nlohmann/json.hpp>

#include "api/views.hpp"
#include "draw/play_page.hpp"
#include "rules/words.hpp"
#include "support/meter.hpp"

namespace leaper::api {
namespace {

double parse_width(const std::string& text) {
  std::string unit = text;
  const std::optional<double> width = take_decimal(unit);
  if (width && *width >= 20 && *width <= 5000 && (unit.empty() || unit == "mm")) return *width;
  throw Error(in_quotes(text) + " is not a number of millimetres from 20 to 5000");
}

draw::PictureOptions read_picture_options(const Request& request, bool is_png) {
  draw::PictureOptions options{.width = request.parsed("width", parse_width),
                               .font = request.text("font").value_or(""),
                               .transparent = request.has("transparent"),
                               .caption = !request.has("no-caption"),
                               .black_ink = request.has("black-ink")};
  if (const auto dpi = is_png ? request.integer("dpi", 10, 2400) : std::nullopt)
    options.dpi = static_cast<double>(*dpi);
  return options;
}

}  // namespace

std::vector<Option> picture_options(Draws draws) {
  if (draws == Draws::nothing) return {};
  constexpr std::string_view picture = "a picture: SVG, PNG or PDF";
  return {
      {"format", draws == Draws::paths ? "svg|png|pdf" : "svg|png|pdf|html",
       draws == Draws::paths    ? "draw it, in this format"
       : draws == Draws::always ? "the picture's format (default svg); html is a page to play on"
                                : "draw it, in this format; html is a page to play on"},
      {"width", "MM", "the picture's width in millimetres", picture},
      {"font", "FAMILY", "the font of the picture's text", picture},
      {"dpi", "N", "a PNG's pixels to the inch (default 144)", "a PNG"},
      {"transparent", "", "leave the picture's ground clear", picture},
      {"no-caption", "", "draw the board alone, with no title, rules or margin", picture},
      {"black-ink", "", "draw with no colour, and lines thick enough for a press", picture}};
}

std::optional<Pictures> Pictures::asked_for(const Request& request, Draws draws) {
  if (draws == Draws::nothing) return std::nullopt;
  std::vector<std::string_view> formats{"svg", "png", "pdf"};
  if (draws != Draws::paths) formats.emplace_back("html");
  const std::optional<int> chosen = request.choice("format", formats);
  if (!chosen && draws != Draws::always) return std::nullopt;
  Pictures pictures;
  pictures.format_ = formats.at(chosen.value_or(0));
  if (!pictures.is_page())
    pictures.options_ = read_picture_options(request, pictures.format_ == "png");
  return pictures;
}

Document Pictures::draw(const std::vector<draw::Scene>& scenes, const Limits& limits) const {
  if (has_pages()) return {format_, draw::album(scenes, options_, limits)};
  const draw::FileType type = format_ == "svg" ? draw::FileType::svg : draw::FileType::png;
  return {format_, draw::picture(scenes.front(), type, options_, limits)};
}

void Pictures::add_page(Answer& answer, const Limits& limits) const {
  const Puzzle& puzzle = answer.scene.value().puzzle;
  Answer play = play_answer(puzzle, limits);
  if (play.status == "unknown") throw Stopped();
  answer.notes.insert(answer.notes.end(), play.notes.begin(), play.notes.end());
  if (play.status == "none") {
    answer.status = play.status;
    answer.scene.reset();
  } else {
    answer.document = {format_, draw::play_page(puzzle, play.fields.json())};
  }
}

}  // namespace leaper::api
