#include "draw/book_pages.hpp"

#include <array>
#include <utility>

namespace leaper::draw {
namespace {

// In points, and in the order of Paper.
constexpr std::array<Point, 3> paper_sizes{{{595.28, 841.89}, {612, 792}, {432, 648}}};
/// Three quarters of an inch, since the binding swallows some.
constexpr double inner_margin = 54;
constexpr double outer_margin = 40;
constexpr double top_margin = 66;
constexpr double bottom_margin = 56;
constexpr double narrowest_large_paper = 500;

}  // namespace

Pages::Pages(Paper paper, const std::string& title, const Limits& limits)
    : size_(paper_sizes.at(static_cast<std::size_t>(paper))),
      title_(title),
      canvas_(new_canvas(FileType::pdf, size_, title, limits)) {}

void Pages::turn(const std::string& section) {
  canvas_->next_page(size_);
  ++number_;
  if (std::exchange(section_, section) != section) canvas_->bookmark(section, number_);
  const Box page = body();
  const Font font{Face::serif_italic, 0.85 * em(), palette::caption};
  const double rule = page.y - 18;
  const Box head{page.x, rule - 1.3 * em(), page.width};
  canvas_->write({title_, font}, {head.x, head.y, head.width * 0.75});
  canvas_->write({section, font, Align::right}, head);
  canvas_->stroke({{{page.x, rule}, {page.right(), rule}}}, {palette::grid, 0.4});
  canvas_->label(std::to_string(number_), {page.centre().x, page.bottom() + 22},
                 {Face::serif, 0.9 * em()});
}

Box Pages::body() const {
  const bool right_hand = number_ % 2 == 1;
  return {right_hand ? inner_margin : outer_margin, top_margin,
          size_.x - inner_margin - outer_margin, size_.y - top_margin - bottom_margin};
}

double Pages::em() const {
  return size_.x < narrowest_large_paper ? 10 : 11.5;
}

}  // namespace leaper::draw
