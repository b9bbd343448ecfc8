#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "leaper/puzzle.hpp"

#include "cli/command.hpp"
#include "draw/scene.hpp"

namespace leaper::cli {

inline constexpr Option picture_option{"output,o", "FILE",
                                       "draw it too, as FILE.svg, .png or .pdf"};

/// Whether a file of that name is a page to play on, which shows no path.
bool names_page(std::string_view name);

/// The limits for drawing: --timeout afresh for each picture, since a search may use all of its own
/// and still have something to show.
Limits drawing_limits(const Arguments& arguments, std::size_t pictures);

/// The pictures that -o asks for; without -o it does nothing. Of several puzzles, out.pdf gets a
/// page for each, and out.png becomes out-1.png, out-2.png and so on.
class PictureOutput {
 public:
  /// Throws Error for a name that cannot be written, so make this before any long work.
  explicit PictureOutput(const Arguments& arguments,
                         draw::PathKind kind = draw::PathKind::solution);

  // These are for a Rendering, and may be called on any thread.

  /// What it returns draws the puzzle, with `path` on it unless that is empty.
  std::function<void()> later(const Puzzle& puzzle, const Path& path = {});
  /// Only with -o.
  std::function<void()> later(draw::Scene scene);
  /// Draws the answer's puzzle and its solution at once, so that the answer can be "unknown" if
  /// time runs out. What it returns writes the file.
  std::function<void()> now(Answer& answer);

  /// Writes what is still held back. Returns `exit`, made worse if a picture ran out of time.
  Exit finish(Exit exit);

 private:
  /// A file's bytes, or nothing if time ran out.
  using Drawn = std::optional<std::string>;

  Drawn file_of(const std::vector<draw::Scene>& scenes) const;
  void add(Drawn picture);
  void write(const std::string& name, const Drawn& picture);

  const Arguments& arguments_;
  draw::PathKind kind_;
  /// Empty without -o.
  std::string name_;
  /// Lower case, with its dot.
  std::string extension_;
  std::vector<draw::Scene> pdf_pages_;
  /// The first file's name depends on whether a second comes.
  Drawn first_;
  int files_ = 0;
  bool ran_out_ = false;
};

}  // namespace leaper::cli
