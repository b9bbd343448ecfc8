#include "draw/book_pages.hpp"

#include <algorithm>
#include <array>
#include <locale>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper::draw {
namespace {

// In points.
constexpr std::array<std::pair<std::string_view, Point>, 3> named_papers{
    {{"a4", {595.28, 841.89}}, {"a5", {419.53, 595.28}}, {"letter", {612, 792}}}};
constexpr double shortest_paper_side = 4 * points_per_inch;
constexpr double longest_paper_side = 20 * points_per_inch;
// These leave half an inch outside even the running head and the page's number.
constexpr double outer_margin = 40;
constexpr double top_margin = 70;
constexpr double bottom_margin = 62;
constexpr double narrowest_large_paper = 500;

}  // namespace

Point parse_paper(std::string_view text) {
  const std::string lower = lower_case(text);
  for (const auto& [name, size] : named_papers) {
    if (lower == name) return size;
  }
  // Split first, since a stream would read "0x9" as one number.
  const std::size_t cross = lower.find('x');
  std::istringstream stream(cross == lower.npos ? "" : std::string(lower).replace(cross, 1, " "));
  stream.imbue(std::locale::classic());
  Point size;
  std::string unit;
  const bool has_sides = static_cast<bool>(stream >> size.x >> size.y);
  std::getline(stream >> std::ws, unit);
  if (!has_sides || (!unit.empty() && unit != "in" && unit != "mm")) {
    throw Error(
        fmt::format("{} is not a4, a5, letter, or a width and a height such as 6x9 or 148x210mm",
                    in_quotes(text)));
  }
  size = size * (unit == "mm" ? points_per_millimetre : points_per_inch);
  if (std::min(size.x, size.y) < shortest_paper_side ||
      std::max(size.x, size.y) > longest_paper_side) {
    throw Error(fmt::format("the sides of {} must be from 4 to 20 inches (102 to 508 mm){}",
                            in_quotes(text), unit.empty() ? "; for millimetres, add mm" : ""));
  }
  return size;
}

// Printers ask that a PDF have no metadata, so only a web page gets the title.
Pages::Pages(const BookOptions& options, double gutter, const Limits& limits)
    : size_(options.paper),
      title_(options.title),
      gutter_(gutter),
      canvas_({.type = options.html ? FileType::html : FileType::pdf,
               .size = size_,
               .title = options.html ? title_ : "",
               .font = options.font},
              {options.black_ink, thinnest_printed_line}, limits) {}

void Pages::turn_bare() {
  canvas_.next_page(size_);
  ++number_;
}

void Pages::end_on_left() {
  if (number_ % 2 == 1) turn_bare();
}

void Pages::turn(const std::string& section) {
  turn_bare();
  const Box page = body();
  const Font font{Face::serif_italic, 0.85 * em(), palette::caption};
  const double rule = page.y - 18;
  const Box head{page.x, rule - 1.3 * em(), page.width};
  const Text right{section, font, Align::right};
  const double taken = canvas_.measure(right, head.width / 2).x;
  canvas_.write({title_, font}, {head.x, head.y, head.width - taken - em()});
  canvas_.write(right, {head.centre().x, head.y, head.width / 2});
  canvas_.stroke({{{page.x, rule}, {page.right(), rule}}}, {palette::grid, thinnest_printed_line});
  canvas_.label(std::to_string(number_), {page.centre().x, page.bottom() + 20},
                {Face::serif, 0.9 * em()});
}

Box Pages::body() const {
  const bool right_hand = number_ % 2 == 1;
  return {right_hand ? gutter_ : outer_margin, top_margin, size_.x - gutter_ - outer_margin,
          size_.y - top_margin - bottom_margin};
}

double Pages::em() const {
  return size_.x < narrowest_large_paper ? 10 : 11.5;
}

}  // namespace leaper::draw
