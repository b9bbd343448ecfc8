#pragma once

#include <optional>
#include <vector>

#include "api/answer.hpp"
#include "api/request.hpp"
#include "draw/picture.hpp"

namespace leaper::api {

/// What a command can draw.
enum class Draws {
  nothing,
  /// A route or a tour, if it is asked to.
  paths,
  /// A puzzle, if it is asked to, and perhaps as a page to play on.
  puzzles,
  /// The same, and as SVG unless it is asked otherwise.
  always,
};

/// The options of a command that draws.
std::vector<Option> picture_options(Draws draws);

/// Turns the scenes of a request's answers into the documents that --format asks for.
class Pictures {
 public:
  /// Nothing if the request wants no picture.
  static std::optional<Pictures> asked_for(const Request& request, Draws draws);

  bool is_page() const { return format_ == "html"; }
  /// Whether several scenes go into one file, a page each.
  bool has_pages() const { return format_ == "pdf"; }

  /// One file of the scenes. Throws Stopped at a limit.
  Document draw(const std::vector<draw::Scene>& scenes, const Limits& limits) const;
  /// The page to play the answer's scene on. Without one, the answer says why.
  void add_page(Answer& answer, const Limits& limits) const;

 private:
  std::string format_;
  draw::PictureOptions options_;
};

}  // namespace leaper::api
