#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/book_pages.hpp"
#include "draw/scene.hpp"

namespace leaper::draw {

/// What one page of puzzles or of answers holds.
struct Leaf {
  Size grid;
  int first = 0;
  int count = 0;
};

/// A book's pages of puzzles and of answers.
class BoardPages {
 public:
  /// The first three must outlive this. `most_per_page` holds where the options name no number.
  BoardPages(Pages& pages, const std::vector<BookPuzzle>& puzzles, const BookOptions& options,
             int most_per_page);

  std::vector<Leaf> plan_puzzles(int first, int count) const {
    return plan(puzzle_style_, first, count);
  }
  std::vector<Leaf> plan_answers() const {
    return plan(answer_style_, 0, static_cast<int>(puzzles_.size()));
  }

  /// Each puzzle names the page of its answer, among `answers`, which begin on `answers_page`.
  void draw_puzzles(const std::string& section, const std::vector<Leaf>& leaves,
                    const std::vector<Leaf>& answers, int answers_page);
  /// The options' `on_note` is told of an answer that is too small to read even on a page of its
  /// own.
  void draw_answers(const std::vector<Leaf>& leaves);

 private:
  struct Style {
    bool answers = false;
    /// The ways to part a page into slots, the fullest first.
    std::vector<Size> grids;
    /// In ems.
    double above_board = 0;
  };
  using DrawOne = std::function<void(int index, const Box& board, const Box& slot)>;

  Scene scene_of(const Style& style, int index) const;
  Text caption_of(int index, int answer_page) const;
  Text spelled_of(int index) const;
  Box slot_of(Size grid, int slot) const;
  double cell_size(const Style& style, Size grid, int index) const;
  bool is_legible(const Style& style, Size grid, int index) const;
  std::vector<Leaf> plan(const Style& style, int first, int count) const;
  void fill(const Style& style, const Leaf& leaf, const DrawOne& draw_one);
  void draw_heading(int index, const Box& words);

  Pages& pages_;
  Canvas& canvas_;
  const std::vector<BookPuzzle>& puzzles_;
  const BookOptions& options_;
  /// Otherwise the page of rules says all there is to say of the move.
  bool has_several_moves_;
  double em_;
  Style puzzle_style_;
  Style answer_style_;
};

}  // namespace leaper::draw
