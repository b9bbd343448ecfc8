#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

#include "draw/shapes.hpp"

namespace leaper::draw {

/// A page's width and height in points, from "a4", "a5", "letter", "5.5x8.5" in inches or
/// "148x210mm". Throws Error for anything else, and for a size that no book has.
Point parse_paper(std::string_view text);

enum class Chapters { by_grade, by_kind };

struct BookOptions {
  /// If empty, one is made from the kinds of puzzle inside.
  std::string title;
  std::string author;
  Point paper = parse_paper("a4");
  /// 1, 2, 4 or 6. If unset, each page takes as many, up to 4, as leave room to write.
  std::optional<int> per_page;
  /// Within a chapter, the puzzles keep their order.
  std::optional<Chapters> chapters;
  /// The lines of the publisher's own text. A blank one ends a paragraph, and one that begins with
  /// "# " is a heading.
  std::vector<std::string> preface;
  bool black_ink = false;
  /// Told of what will not print well. May be unset.
  std::function<void(const std::string&)> on_note;
};

/// A PDF file's bytes, of an even number of pages. There must be a puzzle, and each must have its
/// `solution`, which the caller has proved to be the only one. Throws Stopped if the deadline or
/// the stop of `limits` comes first.
std::string book(std::vector<Puzzle> puzzles, BookOptions options, const Limits& limits = {});

}  // namespace leaper::draw
