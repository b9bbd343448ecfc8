#include "draw/book_boards.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

// In points. A cell of 8 mm takes a pencilled number.
constexpr double smallest_puzzle_cell = 22.5;
constexpr double smallest_cell_for_small_type = 35;
constexpr double largest_book_cell = 54;
constexpr double smallest_answer_type = 8;
// In ems.
constexpr double gap_between_slots = 1.6;
constexpr double gap_above_caption = 0.5;
constexpr double plain_heading = 1.8;
constexpr double titled_heading = 3;

bool has_title(const Puzzle& puzzle) {
  return !puzzle.title.empty() || !puzzle.author.empty();
}

/// The room above a board. It lines up with the board's sides, unless that is too narrow for words.
Box heading_box(const Box& board, const Box& slot, double em) {
  const double width = std::min(std::max(board.width, 12 * em), slot.width);
  return {board.centre().x - width / 2, slot.y, width, board.y - slot.y};
}

}  // namespace

BoardPages::BoardPages(Pages& pages, const std::vector<BookPuzzle>& puzzles,
                       const BookOptions& options, int most_per_page)
    : pages_(pages),
      canvas_(pages.canvas()),
      puzzles_(puzzles),
      options_(options),
      has_several_moves_(std::any_of(puzzles.begin(), puzzles.end(),
                                     [&](const Puzzle& puzzle) {
                                       return move_sentence(puzzle) !=
                                              move_sentence(puzzles.front());
                                     })),
      em_(pages.em()),
      puzzle_style_{
          false,
          {{3, 2}, {2, 2}, {2, 1}, {1, 1}},
          std::any_of(puzzles.begin(), puzzles.end(), has_title) ? titled_heading : plain_heading},
      answer_style_{true, {{4, 3}, {3, 3}, {3, 2}, {2, 2}, {2, 1}, {1, 1}}, 1.4} {
  std::erase_if(puzzle_style_.grids, [&](Size grid) {
    return options.per_page ? grid.cells() != *options.per_page : grid.cells() > most_per_page;
  });
}

Scene BoardPages::scene_of(const Style& style, int index) const {
  Scene scene{puzzles_[index]};
  if (!style.answers) return scene;
  // At this size the marks of allowed numbers, or a line, would hide the numbers.
  scene.puzzle.allowed.clear();
  scene.puzzle.rays.clear();
  scene.line = scene.puzzle.waypoints && moves_by_steps(scene.puzzle);
  scene.path = scene.puzzle.solution;
  scene.large_numbers = true;
  return scene;
}

Text BoardPages::caption_of(int index, int answer_page) const {
  const Puzzle& puzzle = puzzles_[index];
  const std::string answer = fmt::format("answer\u00a0on\u00a0page\u00a0{}", answer_page);
  return {joined({joined({rules_line(puzzle, options_.name), answer}),
                  has_several_moves_ ? move_sentence(puzzle) : ""},
                 "\u2028"),
          {Face::sans, 0.75 * em_, palette::caption},
          Align::centre,
          8};
}

Text BoardPages::spelled_of(int index) const {
  return {spelled(scene_of(answer_style_, index)), {Face::serif, 0.9 * em_}, Align::centre, 40};
}

/// On the present page.
Box BoardPages::slot_of(Size grid, int slot) const {
  const double gap = gap_between_slots * em_;
  const Box page = pages_.body();
  const double width = (page.width + gap) / grid.cols;
  const double height = (page.height + gap) / grid.rows;
  const Cell place = grid.cell(slot);
  return {page.x + place.col * width, page.y + place.row * height, width - gap, height - gap};
}

double BoardPages::cell_size(const Style& style, Size grid, int index) const {
  Box room = slot_of(grid, 0).below(style.above_board * em_);
  constexpr int widest_page_number = 999;
  const Text below = style.answers ? spelled_of(index) : caption_of(index, widest_page_number);
  if (!below.words.empty())
    room.height -= gap_above_caption * em_ + canvas_.measure(below, room.width).y;
  const Box bounds = bounds_of(scene_of(style, index));
  // A tiny slot must still leave its board a size.
  const double height = std::max(room.height, em_);
  return std::min({room.width / bounds.width, height / bounds.height, largest_book_cell});
}

bool BoardPages::is_legible(const Style& style, Size grid, int index) const {
  const double cell = cell_size(style, grid, index);
  if (style.answers) return cell * smallest_number(scene_of(style, index)) >= smallest_answer_type;
  // Lists and the numbers beside labels are a fifth of a cell high, or a little more.
  const Puzzle& puzzle = puzzles_[index];
  const bool has_small_type =
      !puzzle.labels.empty() ||
      std::any_of(puzzle.allowed.begin(), puzzle.allowed.end(),
                  [](const auto& entry) { return !is_parity(entry.second); });
  return cell >= (has_small_type ? smallest_cell_for_small_type : smallest_puzzle_cell);
}

/// Each page takes the fullest grid that leaves all its boards legible.
std::vector<Leaf> BoardPages::plan(const Style& style, int first, int count) const {
  std::vector<Leaf> leaves;
  for (const int end = first + count; first < end; first += leaves.back().count) {
    Leaf& leaf = leaves.emplace_back();
    for (const Size grid : style.grids) {
      leaf = {grid, first, std::min(static_cast<int>(grid.cells()), end - first)};
      int fitting = 0;
      while (fitting < leaf.count && is_legible(style, grid, first + fitting)) ++fitting;
      if (fitting == leaf.count) break;
    }
  }
  return leaves;
}

void BoardPages::fill(const Style& style, const Leaf& leaf, const DrawOne& draw_one) {
  for (int slot = 0; slot < leaf.count; ++slot) {
    const int index = leaf.first + slot;
    const Scene scene = scene_of(style, index);
    const Box bounds = bounds_of(scene);
    const Point size = Point{bounds.width, bounds.height} * cell_size(style, leaf.grid, index);
    const Box space = slot_of(leaf.grid, slot);
    const Box board{space.centre().x - size.x / 2, space.y + style.above_board * em_, size.x,
                    size.y};
    draw_one(index, board, space);
  }
}

/// `words` ends where the board begins.
void BoardPages::draw_heading(int index, const Box& words) {
  const Puzzle& puzzle = puzzles_[index];
  const Box head =
      words.below(words.height - (has_title(puzzle) ? titled_heading : plain_heading) * em_);
  canvas_.write({fmt::format("Puzzle {}", index + 1), {Face::serif_bold, 1.25 * em_}}, head);
  canvas_.write({capitalised(puzzle.grade), {Face::serif_italic, em_}, Align::right},
                {head.centre().x, head.y + 0.22 * em_, head.width / 2});
  // A long title is set smaller before it is cut short, since its end credits the author.
  Text line{joined({puzzle.title, puzzle.author}, ", by "), {Face::serif_italic, 0.95 * em_}};
  while (line.font.size > 0.75 * em_ && canvas_.measure(line, 2 * head.width).x > head.width) {
    line.font.size *= 0.95;
  }
  canvas_.write(line, head.below(1.45 * em_));
}

void BoardPages::draw_puzzles(const std::string& section, const std::vector<Leaf>& leaves,
                              const std::vector<Leaf>& answers, int answers_page) {
  for (const Leaf& leaf : leaves) {
    pages_.turn(section);
    fill(puzzle_style_, leaf, [&](int index, const Box& board, const Box& slot) {
      draw_heading(index, heading_box(board, slot, em_));
      draw_scene(canvas_, scene_of(puzzle_style_, index), board);
      const auto later = std::partition_point(
          answers.begin(), answers.end(), [&](const Leaf& other) { return other.first <= index; });
      canvas_.write(caption_of(index, answers_page + static_cast<int>(later - answers.begin()) - 1),
                    {slot.x, board.bottom() + gap_above_caption * em_, slot.width});
    });
  }
}

void BoardPages::draw_answers(const std::vector<Leaf>& leaves) {
  for (const Leaf& leaf : leaves) {
    pages_.turn("Answers");
    fill(answer_style_, leaf, [&](int index, const Box& board, const Box& slot) {
      canvas_.write({fmt::format("Answer {}", index + 1), {Face::serif_bold, 0.95 * em_}},
                    heading_box(board, slot, em_));
      draw_scene(canvas_, scene_of(answer_style_, index), board);
      canvas_.write(spelled_of(index),
                    {slot.x, board.bottom() + gap_above_caption * em_, slot.width});
      if (!options_.on_note || is_legible(answer_style_, leaf.grid, index)) return;
      options_.on_note(fmt::format("answer {} is set smaller than {} pt; it needs larger paper",
                                   index + 1, smallest_answer_type));
    });
  }
}

}  // namespace leaper::draw
