#include "draw/book.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "draw/book_front.hpp"
#include "draw/book_pages.hpp"
#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "draw/scene.hpp"

namespace leaper::draw {
namespace {

// Sides of a cell, in points: 8 mm takes a pencilled number, and 4.5 mm a printed one.
constexpr double smallest_puzzle_cell = 22.5;
constexpr double smallest_answer_cell = 12.7;
constexpr double largest_book_cell = 54;

/// How the puzzles or the answers are set out. Heights are in ems.
struct Section {
  std::string name;
  /// The ways to part a page into slots, the fullest first.
  std::vector<Size> grids;
  double smallest_cell = 0;
  double above_board = 0;
  double below_board = 0;
};

/// What one page holds.
struct Leaf {
  Size grid;
  int first = 0;
  int count = 0;
};

Section puzzle_section(const std::vector<Puzzle>& puzzles, std::optional<int> per_page) {
  std::vector<Size> grids{{3, 2}, {2, 2}, {2, 1}, {1, 1}};
  std::erase_if(grids,
                [&](Size grid) { return per_page ? grid.cells() != *per_page : grid.cells() > 4; });
  const bool titled = std::any_of(puzzles.begin(), puzzles.end(), [](const Puzzle& puzzle) {
    return !puzzle.title.empty() || !puzzle.author.empty();
  });
  return {"Puzzles", grids, smallest_puzzle_cell, titled ? 3.0 : 1.8, 2.4};
}

Section answer_section() {
  return {"Answers", {{4, 3}, {3, 2}, {2, 2}, {2, 1}, {1, 1}}, smallest_answer_cell, 1.4, 0};
}

class Binder {
 public:
  Binder(Pages& pages, const std::vector<Puzzle>& puzzles)
      : pages_(pages), canvas_(pages.canvas()), puzzles_(puzzles), em_(pages.em()) {}

  void bind(std::optional<int> per_page) {
    const Section puzzles = puzzle_section(puzzles_, per_page);
    const Section answers = answer_section();
    const std::vector<Leaf> puzzle_leaves = plan(puzzles);
    const std::vector<Leaf> answer_leaves = plan(answers);
    int page = pages_.number() + static_cast<int>(puzzle_leaves.size());
    for (const Leaf& leaf : answer_leaves)
      answer_pages_.insert(answer_pages_.end(), leaf.count, ++page);
    fill(puzzles, puzzle_leaves, &Binder::draw_puzzle);
    fill(answers, answer_leaves, &Binder::draw_answer);
  }

 private:
  using DrawOne = void (Binder::*)(int index, const Box& board, const Box& words);

  /// Each page takes the fullest grid that leaves the cells of its puzzles large enough.
  std::vector<Leaf> plan(const Section& section) const {
    std::vector<Leaf> leaves;
    for (int first = 0; first < std::ssize(puzzles_); first += leaves.back().count) {
      leaves.emplace_back();
      for (const Size grid : section.grids) {
        const auto count =
            static_cast<int>(std::min<std::int64_t>(grid.cells(), std::ssize(puzzles_) - first));
        leaves.back() = {grid, first, count};
        const auto fits = [&](const Puzzle& puzzle) {
          return cell_size(puzzle, room(section, grid, 0)) >= section.smallest_cell;
        };
        const auto held = std::span(puzzles_).subspan(first, count);
        if (std::all_of(held.begin(), held.end(), fits)) break;
      }
    }
    return leaves;
  }

  static double cell_size(const Puzzle& puzzle, const Box& room) {
    const Box bounds = Geometry(puzzle.board).bounds();
    return std::min({room.width / bounds.width, room.height / bounds.height, largest_book_cell});
  }

  static Point board_size(const Puzzle& puzzle, const Box& room) {
    const Box bounds = Geometry(puzzle.board).bounds();
    return Point{bounds.width, bounds.height} * cell_size(puzzle, room);
  }

  /// The room for a board in one slot of the present page.
  Box room(const Section& section, Size grid, int slot) const {
    const double gap = 2 * em_;
    const Box page = pages_.body();
    const double width = (page.width + gap) / grid.cols;
    const double height = (page.height + gap) / grid.rows;
    const Cell place = grid.cell(slot);
    return Box{page.x + place.col * width, page.y + place.row * height, width - gap,
               height - gap - section.below_board * em_}
        .below(section.above_board * em_);
  }

  void fill(const Section& section, const std::vector<Leaf>& leaves, DrawOne draw_one) {
    for (const Leaf& leaf : leaves) {
      pages_.turn(section.name);
      // Boards of different heights begin level.
      double tallest = 0;
      for (const Puzzle& puzzle : std::span(puzzles_).subspan(leaf.first, leaf.count)) {
        tallest = std::max(tallest, board_size(puzzle, room(section, leaf.grid, 0)).y);
      }
      for (int slot = 0; slot < leaf.count; ++slot) {
        const Box space = room(section, leaf.grid, slot);
        const Point size = board_size(puzzles_[leaf.first + slot], space);
        const Box board{space.centre().x - size.x / 2, space.centre().y - tallest / 2, size.x,
                        size.y};
        // The words line up with the board's sides, unless it is too narrow for them.
        const double width = std::min(std::max(board.width, 12 * em_), space.width);
        const Box words{board.centre().x - width / 2, board.y - section.above_board * em_, width};
        (this->*draw_one)(leaf.first + slot, board, words);
      }
    }
  }

  void draw_puzzle(int index, const Box& board, const Box& words) {
    const Puzzle& puzzle = puzzles_[index];
    const std::string title = joined({puzzle.title, puzzle.author}, ", by ");
    const Box head{words.x, board.y - (title.empty() ? 1.8 : 3) * em_, words.width};
    canvas_.write({fmt::format("Puzzle {}", index + 1), {Face::serif_bold, 1.25 * em_}}, head);
    canvas_.write({capitalised(puzzle.grade), {Face::serif_italic, em_}, Align::right},
                  {head.centre().x, head.y + 0.22 * em_, head.width / 2});
    // A long title is set smaller before it is cut short, since its end credits the author.
    Text line{title, {Face::serif_italic, 0.95 * em_}};
    while (line.font.size > 0.6 * em_ && canvas_.measure(line, 2 * head.width).x > head.width)
      line.font.size *= 0.95;
    canvas_.write(line, head.below(1.45 * em_));
    draw_scene(canvas_, {puzzle}, board);
    const std::string answer =
        fmt::format("answer\u00a0on\u00a0page\u00a0{}", answer_pages_[index]);
    canvas_.write({joined({rules_line(puzzle), answer}),
                   {Face::sans, 0.68 * em_, palette::caption},
                   Align::centre,
                   3},
                  {words.x, board.bottom() + 0.5 * em_, words.width});
  }

  void draw_answer(int index, const Box& board, const Box& words) {
    const Puzzle& puzzle = puzzles_[index];
    canvas_.write({fmt::format("Answer {}", index + 1), {Face::serif_bold, 0.95 * em_}}, words);
    // At this size the criss-cross of a leaper's path would hide its numbers.
    draw_scene(canvas_, {.puzzle = puzzle, .path = puzzle.solution, .line = moves_by_steps(puzzle)},
               board);
  }

  Pages& pages_;
  Canvas& canvas_;
  const std::vector<Puzzle>& puzzles_;
  double em_;
  std::vector<int> answer_pages_;
};

}  // namespace

std::string book(const std::vector<Puzzle>& puzzles, const BookOptions& options,
                 const Limits& limits) {
  BookOptions titled = options;
  if (titled.title.empty()) titled.title = default_title(puzzles);
  Pages pages(options.paper, titled.title, limits);
  if (!options.author.empty()) pages.canvas().set_author(options.author);
  draw_title_page(pages, puzzles, titled);
  draw_instructions(pages, puzzles);
  Binder(pages, puzzles).bind(options.per_page);
  return pages.canvas().finish();
}

}  // namespace leaper::draw
