#include "draw/key.hpp"

#include <algorithm>

#include "draw/geometry.hpp"
#include "draw/mark_layer.hpp"

namespace leaper::draw {
namespace {

// In ems.
constexpr double sample_side = 1.9;
constexpr double gap_after_entry = 1;

}  // namespace

Key::Key(const Puzzle& puzzle, const Font& font, Canvas& ruler, double width) : em_(font.size) {
  const auto add = [&](Puzzle sample, const char* words) {
    const Text meaning{words, font};
    const double taken = (sample_side + gap_after_entry) * em_ + ruler.measure(meaning, width).x;
    if (rows_.empty() || rows_.back().width + taken > width) rows_.emplace_back();
    rows_.back().entries.push_back({std::move(sample), meaning, taken});
    rows_.back().width += taken;
  };
  for (const auto& [parity, words] :
       {std::pair(NumberSet::odd(), "odd number"), std::pair(NumberSet::even(), "even number")}) {
    const auto has_it = [&set = parity](const auto& entry) { return entry.second == set; };
    if (std::any_of(puzzle.allowed.begin(), puzzle.allowed.end(), has_it))
      add({.board = Board({1, 1}), .allowed = {{Cell{0, 0}, parity}}}, words);
  }
  const CellPair pair({0, 0}, {0, 1});
  if (!puzzle.links.empty()) add({.board = Board({1, 2}), .links = {pair}}, "consecutive numbers");
  if (!puzzle.board.walls.empty()) {
    Puzzle walled{.board = Board({1, 2})};
    walled.board.walls = {pair};
    add(walled, "no way through");
  }
}

double Key::draw(Canvas& canvas, const Box& box) const {
  const double side = sample_side * em_;
  double top = box.y - 0.3 * em_;
  for (const Row& row : rows_) {
    double left = box.centre().x - (row.width - gap_after_entry * em_) / 2;
    for (const Entry& entry : row.entries) {
      const Point middle = Geometry(entry.sample.board).bounds().centre();
      const double reach = entry.sample.links.empty() ? 0.6 : 0.35;
      canvas.map_onto(Box{middle.x, middle.y}.grown(reach, reach), {left, top, side, side},
                      [&] { draw_marks(canvas, entry.sample); });
      canvas.write(entry.meaning, {left + side, top + side / 2 - 0.56 * em_, entry.width - side});
      left += entry.width;
    }
    top += row_height();
  }
  return height();
}

}  // namespace leaper::draw
