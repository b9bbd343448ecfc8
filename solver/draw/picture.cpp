#include "draw/picture.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "draw/captions.hpp"
#include "draw/key.hpp"
#include "draw/png.hpp"

namespace leaper::draw {
namespace {

// Lengths in points.
constexpr double largest_cell = 40;
constexpr double smallest_numbered_cell = 22;
constexpr double smallest_plain_cell = 3;
constexpr double usual_side = 800;
/// With its margins, a board of this side is within `longest_page`.
constexpr double longest_side = 12'000;
/// The most that PDF viewers allow.
constexpr double longest_page = 14'400;
constexpr double largest_area = 9e6;
constexpr double narrowest_text = 240;

/// The side of a cell on the page, where no width is asked for.
double usual_cell(const Scene& scene, const Box& bounds) {
  const double side = std::max(bounds.width, bounds.height);
  const double smallest = has_numbers(scene) ? smallest_numbered_cell : smallest_plain_cell;
  return std::min({std::clamp(usual_side / side, smallest, largest_cell), longest_side / side,
                   std::sqrt(largest_area / (bounds.width * bounds.height))});
}

/// A title, a board, a key and a caption, one above another.
class Sheet {
 public:
  Sheet(const Scene& scene, FileType type, const PictureOptions& options)
      : scene_(scene), options_(options) {
    require_drawable(scene.puzzle.board);
    const Box bounds = bounds_of(scene);
    if (options.width) {
      const double whole = *options.width * points_per_millimetre;
      em_ = std::max(8.25, whole / 50);
      margin_ = options.caption ? std::min(2 * em_, whole / 25) : 0;
      board_.x = width_ = whole - 2 * margin_;
    } else {
      board_.x = bounds.width * usual_cell(scene, bounds);
      width_ = std::ceil(options.caption ? std::max(board_.x, narrowest_text) : board_.x);
      em_ = std::max(9.0, width_ / 46);
      margin_ = options.caption ? std::ceil(2 * em_) : 0;
    }
    height_ = board_.y = board_.x * bounds.height / bounds.width;
    if (options.caption) add_words(type);
    if (type == FileType::pdf && size().y > longest_page) {
      throw Error("a PDF page is at most 5,080 mm high; give a smaller width, or draw an SVG");
    }
  }

  Point size() const { return {width_ + 2 * margin_, std::ceil(height_ + 2 * margin_)}; }

  void draw(Canvas& canvas) const {
    if (!options_.transparent)
      canvas.fill({Box{0, 0, size().x, size().y}.outline()}, palette::paper);
    const Box body{margin_, margin_, width_, height_};
    canvas.write(author_, body.below(canvas.write(title_, body)));
    draw_scene(canvas, scene_,
               {body.centre().x - board_.x / 2, body.y + heading_, board_.x, board_.y});
    Box foot = body.below(heading_ + board_.y + em_);
    if (key_) foot = foot.below(key_->draw(canvas, foot));
    if (!spelled_.words.empty()) foot = foot.below(canvas.write(spelled_, foot) + em_);
    canvas.write(rules_, foot.below(canvas.write(caption_, foot) + em_ / 3));
  }

 private:
  void add_words(FileType type) {
    const Puzzle& puzzle = scene_.puzzle;
    title_ = {puzzle.title, {Face::serif_bold, 1.9 * em_}, Align::centre, 6};
    author_ = {puzzle.author, {Face::serif_italic, 1.2 * em_}, Align::centre, 4};
    spelled_ = {spelled(scene_), {Face::serif, 1.3 * em_, palette::answer}, Align::centre, 999};
    caption_ = {caption(scene_), {Face::sans, em_, palette::caption}, Align::centre, 12};
    rules_ = {small_print(scene_), {Face::sans, 0.85 * em_, palette::caption}, Align::centre, 99};
    // A page's size must be known before it is begun, so the text is measured on a scrap.
    Canvas scrap({.type = type, .size = {1, 1}, .font = options_.font});
    key_.emplace(puzzle, rules_.font, scrap, width_);
    heading_ = scrap.measure(title_, width_).y + scrap.measure(author_, width_).y;
    if (heading_ > 0) heading_ += em_;
    if (!spelled_.words.empty()) height_ += scrap.measure(spelled_, width_).y + em_;
    height_ += heading_ + em_ + key_->height() + scrap.measure(caption_, width_).y + em_ / 3 +
               scrap.measure(rules_, width_).y;
  }

  const Scene& scene_;
  const PictureOptions& options_;
  Point board_;
  Text title_;
  Text author_;
  std::optional<Key> key_;
  Text spelled_;
  Text caption_;
  Text rules_;
  double em_ = 0;
  double margin_ = 0;
  double width_ = 0;
  double heading_ = 0;
  double height_ = 0;
};

std::string file_of(std::span<const Scene> scenes, FileType type, const PictureOptions& options,
                    const Limits& limits) {
  const Scene& scene = scenes.front();
  const Sheet first(scene, type, options);
  const FileSetup setup{.type = type,
                        .size = first.size(),
                        .title = scene.puzzle.title.empty() ? caption(scene) : scene.puzzle.title,
                        .font = options.font,
                        .dpi = options.dpi,
                        .transparent = options.transparent};
  if (type == FileType::png) require_png_size(setup.size, setup.dpi);
  // The cells of a board without numbers may be smaller than a few such lines.
  const bool for_press =
      options.black_ink && std::all_of(scenes.begin(), scenes.end(), has_numbers);
  Canvas canvas(setup, {options.black_ink, for_press ? thinnest_printed_line : 0}, limits);
  first.draw(canvas);
  for (const Scene& next : scenes.subspan(1)) {
    const Sheet sheet(next, type, options);
    canvas.next_page(sheet.size());
    sheet.draw(canvas);
  }
  return type == FileType::png ? with_resolution(canvas.finish(), setup.dpi) : canvas.finish();
}

}  // namespace

void require_drawable(const Board& board) {
  if (board.size().cells() <= max_picture_cells) return;
  throw Error(fmt::format("the {} board is too large to draw: a picture holds up to {} cells",
                          to_string(board.size()), max_picture_cells));
}

std::string picture(const Scene& scene, FileType type, const PictureOptions& options,
                    const Limits& limits) {
  return file_of({&scene, 1}, type, options, limits);
}

std::string album(const std::vector<Scene>& scenes, const PictureOptions& options,
                  const Limits& limits) {
  return file_of(scenes, FileType::pdf, options, limits);
}

}  // namespace leaper::draw
