#include "api/pictures.hpp"

#include <nlohmann/json.hpp>

#include "api/views.hpp"
#include "draw/picture.hpp"
#include "draw/play_page.hpp"
#include "support/meter.hpp"

namespace leaper::api {

std::vector<Option> picture_options(Draws draws) {
  if (draws == Draws::nothing) return {};
  return {{"format", draws == Draws::paths ? "svg|png|pdf" : "svg|png|pdf|html",
           draws == Draws::paths ? "draw it, in this format"
           : draws == Draws::always
               ? "the picture's format (default svg); html is a page to play on"
               : "draw it, in this format; html is a page to play on"}};
}

std::optional<Pictures> Pictures::asked_for(const Request& request, Draws draws) {
  if (draws == Draws::nothing) return std::nullopt;
  std::vector<std::string_view> formats{"svg", "png", "pdf"};
  if (draws != Draws::paths) formats.emplace_back("html");
  const std::optional<int> chosen = request.choice("format", formats);
  if (!chosen && draws != Draws::always) return std::nullopt;
  Pictures pictures;
  pictures.format_ = formats.at(chosen.value_or(0));
  return pictures;
}

Document Pictures::draw(const std::vector<draw::Scene>& scenes, const Limits& limits) const {
  if (has_pages()) return {format_, draw::album(scenes, limits)};
  const draw::FileType type = format_ == "svg" ? draw::FileType::svg : draw::FileType::png;
  return {format_, draw::picture(scenes.front(), type, limits)};
}

void Pictures::add_page(Answer& answer, const Limits& limits) const {
  const Puzzle& puzzle = answer.scene.value().puzzle;
  Answer play = play_answer(puzzle, limits);
  if (play.status == "unknown") throw Stopped();
  answer.notes.insert(answer.notes.end(), play.notes.begin(), play.notes.end());
  if (play.status == "none") {
    answer.status = play.status;
    answer.scene.reset();
  } else {
    answer.document = {format_, draw::play_page(puzzle, play.fields.json())};
  }
}

}  // namespace leaper::api
