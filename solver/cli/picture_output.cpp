#include "cli/picture_output.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "cli/whole_file.hpp"
#include "draw/picture.hpp"
#include "draw/play_page.hpp"
#include "rules/words.hpp"
#include "support/meter.hpp"

namespace leaper::cli {

bool names_page(std::string_view name) {
  return lower_case(name).ends_with(".html");
}

Limits drawing_limits(const Arguments& arguments, std::size_t pictures) {
  const std::optional<double> seconds = arguments.timeout();
  return seconds ? Limits::seconds(*seconds * static_cast<double>(pictures)) : Limits();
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
  require_not_an_input(arguments, name_);
}

std::function<void()> PictureOutput::later(const Puzzle& puzzle, const Path& path) {
  return name_.empty() ? nullptr : later(draw::Scene{puzzle, path, kind_});
}

std::function<void()> PictureOutput::later(draw::Scene scene) {
  draw::require_drawable(scene.puzzle.board);
  return [this, kept = std::move(scene)] {
    if (extension_ == ".pdf") return pdf_pages_.push_back(kept);
    add(file_of({kept}));
  };
}

std::function<void()> PictureOutput::now(Answer& answer) {
  const Puzzle& puzzle = answer.puzzle;
  if (extension_ == ".pdf" && !answer.alone) return later(puzzle, puzzle.solution);
  draw::require_drawable(puzzle.board);
  Drawn picture = file_of({{puzzle, puzzle.solution, kind_}});
  if (!picture) answer.status = "unknown";
  return [this, picture = std::move(picture)]() mutable { add(std::move(picture)); };
}

Exit PictureOutput::finish(Exit exit) {
  if (!pdf_pages_.empty()) add(file_of(pdf_pages_));
  if (files_ == 1) write(name_, first_);
  if (files_ == 0 && !name_.empty()) {
    note(fmt::format("there is nothing to draw, so {} was not written", name_));
  }
  return ran_out_ && exit != Exit::bad_input ? Exit::unknown : exit;
}

void PictureOutput::add(Drawn picture) {
  const auto numbered = [&](int number) {
    return std::string(name_).insert(name_.size() - extension_.size(), fmt::format("-{}", number));
  };
  if (++files_ == 1) {
    first_ = std::move(picture);
    return;
  }
  if (files_ == 2) {
    note(fmt::format("there are several pictures: {} is the first", numbered(1)));
    write(numbered(1), first_);
  }
  write(numbered(files_), picture);
}

void PictureOutput::write(const std::string& name, const Drawn& picture) {
  require_not_an_input(arguments_, name);
  if (picture) return write_whole_file(name, *picture);
  note(fmt::format("stopped before it was drawn, so {} was not written", name));
  ran_out_ = true;
}

PictureOutput::Drawn PictureOutput::file_of(const std::vector<draw::Scene>& scenes) const try {
  const Abandonable drawing;
  const Limits limits = drawing_limits(arguments_, scenes.size());
  if (extension_ == ".pdf") return draw::album(scenes, limits);
  const draw::Scene& scene = scenes.front();
  if (names_page(name_)) return draw::play_page(scene.puzzle, arguments_.limits(program_limits()));
  return draw::picture(scene, extension_ == ".svg" ? draw::FileType::svg : draw::FileType::png,
                       limits);
} catch (const Stopped&) {
  return std::nullopt;
}

}  // namespace leaper::cli
