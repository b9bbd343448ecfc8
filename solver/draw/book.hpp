#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/grade.hpp"
#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

#include "draw/shapes.hpp"

namespace leaper::draw {

/// A page's width and height in points, from "a4", "a5", "letter", "5.5x8.5" in inches or
/// "148x210mm". Throws Error for anything else, and for a size that no book has.
Point parse_paper(std::string_view text);

/// Its `solution` is the only one, as the caller has proved.
struct BookPuzzle : Puzzle {
  /// Its walkthrough, for the pages on techniques. May be empty.
  std::vector<Step> steps;
};

enum class Chapters { by_grade, by_kind };

struct BookOptions {
  /// If empty, one is made from the kinds of puzzle inside.
  std::string title;
  std::string author;
  /// The publisher's own name for the puzzles, which must then all be of one kind. May be empty.
  std::string name;
  Point paper = parse_paper("a4");
  /// 1, 2, 4 or 6. If unset, each page takes as many, up to 4, as leave room to write, or fewer
  /// if the book then has pages enough to be bound.
  std::optional<int> per_page;
  /// Within a chapter, the puzzles keep their order.
  std::optional<Chapters> chapters;
  /// The lines of the publisher's own text. A blank one ends a paragraph, and one that begins with
  /// "# " is a heading.
  std::vector<std::string> preface;
  /// The lines of the back of the title page. With none there is no such page.
  std::vector<std::string> copyright;
  /// A family for all text. May be empty.
  std::string font;
  bool black_ink = false;
  /// One HTML file for a browser to print, in place of a PDF. It needs no Cairo.
  bool html = false;
  /// Told of what will not print well. May be unset.
  std::function<void(const std::string&)> on_note;
};

/// A file's bytes, of an even number of pages. There must be a puzzle. Throws Stopped if the
/// deadline or the stop of `limits` comes first.
std::string book(std::vector<BookPuzzle> puzzles, BookOptions options, const Limits& limits = {});

}  // namespace leaper::draw
