#include "draw/book_techniques.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "draw/route_layer.hpp"
#include "logic/technique.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

/// In points.
constexpr double smallest_example_type = 7.1;

struct Example {
  const BookPuzzle* source = nullptr;
  int puzzle_number = 0;
  const Step* step = nullptr;
  /// All that the step rests on, directly or not, counted from 1.
  std::set<int> earlier;
};

std::set<int> steps_before(const Step& step, const std::vector<Step>& steps) {
  std::set<int> found;
  std::vector<int> waiting = step.needs;
  while (!waiting.empty()) {
    const int number = waiting.back();
    waiting.pop_back();
    if (!found.insert(number).second) continue;
    const std::vector<int>& needs = steps.at(number - 1).needs;
    waiting.insert(waiting.end(), needs.begin(), needs.end());
  }
  return found;
}

/// The lower the better: a step that stands alone, on a small board, in few words.
auto cost_of(const Example& example) {
  return std::tuple(example.earlier.size(), example.source->board.size().cells(),
                    example.step->text.size());
}

std::map<std::string_view, Example> best_examples(const std::vector<BookPuzzle>& puzzles) {
  std::map<std::string_view, Example> best;
  for (const BookPuzzle& puzzle : puzzles) {
    // The steps of a word tour take its text as known.
    if (!puzzle.spells.empty()) continue;
    for (const Step& step : puzzle.steps) {
      const auto known = best.find(step.technique);
      if (known != best.end() && step.needs.size() > known->second.earlier.size()) continue;
      const Example example{&puzzle, static_cast<int>(&puzzle - puzzles.data()) + 1, &step,
                            steps_before(step, puzzle.steps)};
      if (known == best.end() || cost_of(example) < cost_of(known->second))
        best[step.technique] = example;
    }
  }
  return best;
}

/// The book prints no walkthrough, so a reader could not look up "(step 5)".
std::string without_references(std::string text) {
  for (std::size_t at = 0; (at = text.find(" (step", at)) != text.npos;) {
    text.erase(at, text.find(')', at) - at + 1);
  }
  return text;
}

Scene scene_of(const Example& example) {
  Scene scene{.puzzle = *example.source, .large_numbers = true, .coordinates = true};
  for (const int number : example.earlier) scene.steps.push_back(example.source->steps[number - 1]);
  scene.steps.push_back(*example.step);
  return scene;
}

/// The words stand beside the board, or above it if it is wide.
void add_example(Flow& flow, Pages& pages, const Example& example) {
  const double em = pages.em();
  const Box page = pages.body();
  const Scene scene = scene_of(example);
  const Box bounds = bounds_of(scene);
  const double cell = smallest_example_type / std::min(coordinate_size, smallest_number(scene));
  const Box board =
      fitted(bounds, {0, 0, std::min(bounds.width * cell, page.width), 0.7 * page.height});
  const bool beside = page.width - board.width > 12 * em;
  const double indent = beside ? board.width + em : 0;
  std::string name = capitalised(example.step->technique);
  std::replace(name.begin(), name.end(), '-', ' ');
  const Text heading{name, {Face::serif_bold, 1.2 * em}};
  const Text text{fmt::format("{} (From puzzle {}.)", without_references(example.step->text),
                              example.puzzle_number),
                  {Face::serif, em},
                  Align::left,
                  beside ? 30 : 8};
  const double words = 2.3 * em + pages.canvas().measure(text, page.width - indent).y;
  const double drop = beside ? 0 : words;
  flow.add(std::max(words, drop + board.height), 1.2 * em,
           [=, &canvas = pages.canvas()](const Box& row) {
             const Box column{row.x + indent, row.y, row.width - indent};
             canvas.write(heading, column);
             canvas.write(text, column.below(1.8 * em));
             draw_scene(canvas, scene, {row.x, row.y + drop, board.width, board.height});
           });
}

}  // namespace

Flow techniques_flow(Pages& pages, const std::vector<BookPuzzle>& puzzles) {
  Flow flow(pages);
  const std::map<std::string_view, Example> examples = best_examples(puzzles);
  if (examples.empty()) return flow;
  flow.add_heading(pages, "Techniques");
  flow.add_paragraph(pages,
                     "These are all that the puzzles of this book need, the simplest first. A cell "
                     "is named by its row and column, as in r2c3. A frame marks the cells that the "
                     "step is about. A line between two cells means that the path goes from one "
                     "to the other, and a cross that it does not.");
  for (const logic::Technique* technique : logic::all_techniques()) {
    const auto example = examples.find(technique->name);
    if (example != examples.end()) add_example(flow, pages, example->second);
  }
  return flow;
}

}  // namespace leaper::draw
