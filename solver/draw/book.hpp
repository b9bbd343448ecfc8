#pragma once

#include <optional>
#include <string>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper::draw {

enum class Paper { a4, letter, six_by_nine };

struct BookOptions {
  /// If empty, one is made from the kinds of puzzle inside.
  std::string title;
  std::string author;
  Paper paper = Paper::a4;
  /// 1, 2, 4 or 6. If unset, each page takes as many, up to 4, as leave room to write.
  std::optional<int> per_page;
};

/// A PDF file's bytes. There must be a puzzle, and each must have its `solution`, which the caller
/// has proved to be the only one. Throws Stopped if the deadline or the stop of `limits` comes
/// first.
std::string book(const std::vector<Puzzle>& puzzles, const BookOptions& options,
                 const Limits& limits = {});

}  // namespace leaper::draw
