#pragma once

#include <functional>
#include <string>
#include <vector>

#include "leaper/puzzle.hpp"

#include "cli/arguments.hpp"
#include "draw/scene.hpp"

namespace leaper::cli {

inline constexpr Option picture_option{"output,o", "FILE",
                                       "draw it too, as FILE.svg, .png or .pdf"};

/// Whether a file of that name is a page to play on, which shows no path.
bool names_page(std::string_view name);

/// The pictures that -o asks for; without -o it does nothing. Of several puzzles, out.pdf gets a
/// page for each, and out.png becomes out-1.png, out-2.png and so on.
class PictureOutput {
 public:
  /// Throws Error for a name that cannot be written, so make this before any long work.
  explicit PictureOutput(const Arguments& arguments,
                         draw::PathKind kind = draw::PathKind::solution);

  /// Draws the puzzle, with `path` on it unless that is empty.
  void add(const Puzzle& puzzle, const Path& path = {});
  /// For Rendering::afterwards: a call of add(). It may be made on any thread.
  std::function<void()> later(const Puzzle& puzzle, const Path& path = {});
  /// Writes what is still held back.
  void finish();

 private:
  void write_numbered();
  std::string file_of(const std::vector<draw::Scene>& scenes) const;

  const Arguments& arguments_;
  draw::PathKind kind_;
  /// Empty without -o.
  std::string name_;
  /// Lower case, with its dot.
  std::string extension_;
  /// A PDF's pages, or a first picture, whose name depends on whether a second comes.
  std::vector<draw::Scene> held_;
  int written_ = 0;
};

}  // namespace leaper::cli
