#include "cli/picture_output.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "cli/whole_file.hpp"
#include "draw/picture.hpp"
#include "draw/play_page.hpp"
#include "rules/words.hpp"

namespace leaper::cli {

bool names_page(std::string_view name) {
  return lower_case(name).ends_with(".html");
}

PictureOutput::PictureOutput(const Arguments& arguments, draw::PathKind kind)
    : arguments_(arguments), kind_(kind) {
  if (!arguments.has("output")) return;
  name_ = *arguments.text("output");
  extension_ = lower_case(name_.substr(std::min(name_.rfind('.'), name_.size())));
  const bool playable = kind == draw::PathKind::solution;
  if (extension_ != ".svg" && extension_ != ".png" && extension_ != ".pdf" &&
      !(playable && names_page(name_))) {
    throw Error(fmt::format("-o {} must end in .svg, .png{}; to save text, use > FILE",
                            in_quotes(name_), playable ? ", .pdf or .html" : " or .pdf"));
  }
  require_writable(name_);
}

void PictureOutput::add(const Puzzle& puzzle, const Path& path) {
  if (name_.empty()) return;
  draw::require_drawable(puzzle.board);
  held_.push_back({puzzle, path, kind_});
  if (extension_ != ".pdf" && written_ + held_.size() > 1) write_numbered();
}

std::function<void()> PictureOutput::later(const Puzzle& puzzle, const Path& path) {
  if (name_.empty()) return {};
  draw::require_drawable(puzzle.board);
  return [this, puzzle, path] { add(puzzle, path); };
}

void PictureOutput::finish() {
  if (name_.empty() || written_ > 0) return;
  if (held_.empty())
    return note(fmt::format("there is nothing to draw, so {} was not written", name_));
  write_whole_file(name_, file_of(held_));
}

void PictureOutput::write_numbered() {
  const std::size_t dot = name_.size() - extension_.size();
  for (const draw::Scene& scene : held_) {
    const std::string name = std::string(name_).insert(dot, fmt::format("-{}", ++written_));
    write_whole_file(name, file_of({scene}));
    if (written_ == 1) note(fmt::format("there are several pictures: {} is the first", name));
  }
  held_.clear();
}

std::string PictureOutput::file_of(const std::vector<draw::Scene>& scenes) const {
  const Abandonable drawing;
  if (extension_ == ".pdf") return draw::album(scenes);
  const draw::Scene& scene = scenes.front();
  if (names_page(name_)) {
    std::optional<std::string> page =
        draw::play_page(scene.puzzle, arguments_.limits(program_limits()));
    if (!page) throw Error("stopped before the page could be made");
    return std::move(*page);
  }
  return draw::picture(scene, extension_ == ".svg" ? draw::FileType::svg : draw::FileType::png);
}

}  // namespace leaper::cli
