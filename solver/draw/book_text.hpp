#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/book_pages.hpp"

namespace leaper::draw {

struct ContentsEntry {
  std::string name;
  std::string remark;
  int page = 0;
};

/// Blocks one below another, on as many pages as they need. No block is split.
class Flow {
 public:
  explicit Flow(const Pages& pages) : page_height_(pages.body().height) {}

  /// `draw` is given the body of the page from the block's top down. `gap` is left below it.
  void add(double height, double gap, std::function<void(const Box&)> draw);

  /// Adds a block that the contents list, and that the running heads repeat.
  void add_heading(Pages& pages, const std::string& words);
  /// Adds a block for each line, so that a paragraph can run over a page.
  void add_paragraph(Pages& pages, const std::string& paragraph);

  /// With their pages counted from 0.
  const std::vector<ContentsEntry>& headings() const { return headings_; }
  int pages() const { return blocks_.empty() ? 0 : blocks_.back().page + 1; }
  void draw(Pages& pages) const;

 private:
  struct Block {
    int page = 0;
    double top = 0;
    std::function<void(const Box&)> draw;
  };

  double page_height_;
  double used_ = 0;
  std::vector<Block> blocks_;
  std::vector<ContentsEntry> headings_;
};

bool are_word_tours(const std::vector<BookPuzzle>& puzzles);

// `pages` must outlive each of these flows.

/// The publisher's own text, as BookOptions::preface has it.
Flow preface_flow(Pages& pages, const std::vector<std::string>& lines);

Flow contents_flow(Pages& pages, const std::vector<ContentsEntry>& entries);

/// Every rule that any of the puzzles needs, once. `name` is as in BookOptions.
Flow instructions_flow(Pages& pages, const std::vector<BookPuzzle>& puzzles,
                       const std::string& name);

}  // namespace leaper::draw
