#include "draw/canvas.hpp"

#include "leaper/version.hpp"

#include "draw/module.hpp"
#include "support/meter.hpp"

namespace leaper::draw {

std::unique_ptr<Canvas> new_canvas(FileType type, Point size, std::string_view title,
                                   const Limits& limits) {
  static const auto create =
      module_function<decltype(leaper_new_cairo_canvas)>("cairo", "leaper_new_cairo_canvas");
  const auto checkpoint = [time = Limits{.deadline = limits.deadline, .stop = limits.stop}] {
    Meter(time).throw_if_exhausted();
  };
  return std::unique_ptr<Canvas>(
      create({type, size, title, "Leaper " + std::string(version()), checkpoint}));
}

}  // namespace leaper::draw
