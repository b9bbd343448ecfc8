#include "draw/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "draw/captions.hpp"
#include "draw/move_words.hpp"

namespace leaper::draw {
namespace {

// Lengths in points.
constexpr double largest_cell = 40;
constexpr double smallest_numbered_cell = 22;
constexpr double smallest_plain_cell = 3;
constexpr double usual_side = 800;
/// Below the 14,400 that PDF viewers allow.
constexpr double longest_side = 12'000;
/// With `longest_side`, this keeps a PNG's pixels within 150 MB.
constexpr double largest_area = 9e6;
constexpr double narrowest_text = 240;

/// The board's size on the page.
Point board_size(const Scene& scene) {
  const Box bounds = bounds_of(scene);
  const double side = std::max(bounds.width, bounds.height);
  const double smallest = has_numbers(scene) ? smallest_numbered_cell : smallest_plain_cell;
  const double cell =
      std::min({std::clamp(usual_side / side, smallest, largest_cell), longest_side / side,
                std::sqrt(largest_area / (bounds.width * bounds.height))});
  return Point{bounds.width, bounds.height} * cell;
}

/// A title, a board and a caption, one above another.
class Sheet {
 public:
  explicit Sheet(const Scene& scene) : scene_(scene), board_(board_size(scene)) {
    require_drawable(scene.puzzle.board);
    width_ = std::max(board_.x, narrowest_text);
    em_ = std::max(9.0, width_ / 46);
    title_ = {scene.puzzle.title, {Face::serif_bold, 1.9 * em_}, Align::centre, 3};
    author_ = {scene.puzzle.author, {Face::serif_italic, 1.2 * em_}, Align::centre, 2};
    caption_ = {caption(scene), {Face::sans, em_, palette::caption}, Align::centre, 3};
    moves_ = {
        move_rules(scene.puzzle), {Face::sans, 0.85 * em_, palette::caption}, Align::centre, 12};
    // A page's size must be known before it is begun, so the text is measured on a scrap.
    const std::unique_ptr<Canvas> scrap = new_canvas(FileType::png, {1, 1}, "");
    heading_ = scrap->measure(title_, width_).y + scrap->measure(author_, width_).y;
    if (heading_ > 0) heading_ += em_;
    height_ = heading_ + board_.y + em_ + scrap->measure(caption_, width_).y + em_ / 3 +
              scrap->measure(moves_, width_).y;
  }

  Point size() const { return {std::ceil(width_ + 4 * em_), std::ceil(height_ + 3.5 * em_)}; }
  const std::string& name() const { return title_.words.empty() ? caption_.words : title_.words; }

  void draw(Canvas& canvas) const {
    canvas.fill({Box{0, 0, size().x, size().y}.outline()}, palette::paper);
    const Box body{2 * em_, 2 * em_, width_, height_};
    canvas.write(author_, body.below(canvas.write(title_, body)));
    draw_scene(canvas, scene_,
               {body.centre().x - board_.x / 2, body.y + heading_, board_.x, board_.y});
    const Box foot = body.below(heading_ + board_.y + em_);
    canvas.write(moves_, foot.below(canvas.write(caption_, foot) + em_ / 3));
  }

 private:
  const Scene& scene_;
  Point board_;
  Text title_;
  Text author_;
  Text caption_;
  Text moves_;
  double em_ = 0;
  double width_ = 0;
  double heading_ = 0;
  double height_ = 0;
};

}  // namespace

void require_drawable(const Board& board) {
  if (board.size().cells() <= max_picture_cells) return;
  throw Error(fmt::format("the {} board is too large to draw: a picture holds up to {} cells",
                          to_string(board.size()), max_picture_cells));
}

std::string picture(const Scene& scene, FileType type, const Limits& limits) {
  const Sheet sheet(scene);
  const std::unique_ptr<Canvas> canvas = new_canvas(type, sheet.size(), sheet.name(), limits);
  sheet.draw(*canvas);
  return canvas->finish();
}

std::string album(const std::vector<Scene>& scenes, const Limits& limits) {
  const Sheet first(scenes.front());
  const std::unique_ptr<Canvas> canvas =
      new_canvas(FileType::pdf, first.size(), first.name(), limits);
  first.draw(*canvas);
  for (std::size_t page = 1; page < scenes.size(); ++page) {
    const Sheet sheet(scenes[page]);
    canvas->next_page(sheet.size());
    sheet.draw(*canvas);
  }
  return canvas->finish();
}

}  // namespace leaper::draw
