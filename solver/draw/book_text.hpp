#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/book_pages.hpp"

namespace leaper::draw {

/// Blocks one below another, on as many pages as they need. No block is split.
class Flow {
 public:
  /// The pages of a flow with no `section` have neither head nor number.
  Flow(const Pages& pages, std::string section)
      : section_(std::move(section)), page_height_(pages.body().height) {}

  /// `draw` is given the body of the page from the block's top down. `gap` is left below it.
  void add(double height, double gap, std::function<void(const Box&)> draw);

  const std::string& section() const { return section_; }
  int pages() const { return blocks_.empty() ? 0 : blocks_.back().page + 1; }
  void draw(Pages& pages) const;

 private:
  struct Block {
    int page = 0;
    double top = 0;
    std::function<void(const Box&)> draw;
  };

  std::string section_;
  double page_height_;
  double used_ = 0;
  std::vector<Block> blocks_;
};

struct ContentsEntry {
  std::string name;
  std::string remark;
  int page = 0;
};

// `pages` must outlive each of these flows.

/// The publisher's own text, as BookOptions::preface has it.
Flow preface_flow(Pages& pages, const std::vector<std::string>& lines);

Flow contents_flow(Pages& pages, const std::vector<ContentsEntry>& entries);

/// Every rule that any of the puzzles needs, once.
Flow instructions_flow(Pages& pages, const std::vector<Puzzle>& puzzles);

}  // namespace leaper::draw
