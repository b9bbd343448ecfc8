#include "draw/book_front.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "leaper/tour.hpp"

#include "draw/captions.hpp"
#include "draw/geometry.hpp"
#include "draw/instructions.hpp"

namespace leaper::draw {
namespace {

constexpr int paragraph_lines = 20;

/// "200 hard puzzles with answers".
std::string subtitle(const std::vector<Puzzle>& puzzles) {
  const std::string& grade = puzzles.front().grade;
  const bool alike = std::all_of(puzzles.begin(), puzzles.end(),
                                 [&](const Puzzle& puzzle) { return puzzle.grade == grade; });
  return joined({std::to_string(puzzles.size()), alike ? grade : "graded",
                 puzzles.size() == 1 ? "puzzle with its answer" : "puzzles with answers"},
                " ");
}

/// A knight's closed tour as a line alone, which gives away none of the puzzles inside.
void draw_ornament(Canvas& canvas, const Box& frame) {
  const Puzzle chessboard{.board = Board({8, 8}), .piece = Piece("knight"), .closed = true};
  const Geometry geometry(chessboard.board);
  Polyline line;
  std::vector<Polyline> shaded;
  for (const Cell cell : find_tour(chessboard).path) {
    line.push_back(geometry.centre(cell));
    if ((cell.row + cell.col) % 2 == 1) shaded.push_back(geometry.corners(cell));
  }
  line.push_back(line.front());
  canvas.map_onto(geometry.bounds(), fitted(chessboard.board, frame), [&] {
    canvas.fill(shaded, palette::clue_cell);
    canvas.stroke({line}, {palette::answer, 0.045});
    for (const Point stop : line) canvas.disc(stop, 0.1, palette::answer);
  });
}

std::string diagram_key(const Instruction& instruction) {
  if (!instruction.diagram) return "";
  if (instruction.topic == Instruction::Topic::aim) {
    return fmt::format(" The example is a solved {}.", printed_name(instruction.diagram->puzzle));
  }
  return instruction.topic == Instruction::Topic::move ? " The dots show where the 2 could go."
                                                       : " The example moves by single steps.";
}

std::vector<Instruction> all_instructions(const std::vector<Puzzle>& puzzles) {
  std::vector<Instruction> all;
  std::set<std::string> headings;
  for (const Puzzle& puzzle : puzzles) {
    for (Instruction& instruction : instructions_for(puzzle)) {
      if (headings.insert(instruction.heading).second) all.push_back(std::move(instruction));
    }
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const auto& a, const auto& b) { return a.topic < b.topic; });
  all.push_back(
      {.heading = "Where to begin",
       .text = "Look for two given numbers that are close in value, since there are few ways to "
               "join them. Then look at corners and other cells with few ways in and out, since "
               "the path must visit every one. You can count down from a number as well as up."});
  all.push_back({.heading = "Answers and grades",
                 .text =
                     "Each puzzle has exactly one solution, proved by computer, and it is at the "
                     "back of the book. A grade tells the hardest kind of reasoning that a puzzle "
                     "needs, by a model of how people solve."});
  return all;
}

}  // namespace

std::string default_title(const std::vector<Puzzle>& puzzles) {
  std::set<std::string> names;
  for (const Puzzle& puzzle : puzzles) names.insert(printed_name(puzzle));
  std::string name = names.size() == 1 ? *names.begin() : "Number path";
  if (name.ends_with(" path")) name[name.rfind('p')] = 'P';
  return name + " Puzzles";
}

void draw_title_page(Pages& pages, const std::vector<Puzzle>& puzzles, const BookOptions& options) {
  Canvas& canvas = pages.canvas();
  const Box page = pages.body();
  const double unit = page.width / 40;
  const double rule = page.y + page.height * 0.25;
  Text title{options.title, {Face::serif_bold, 3.4 * unit}, Align::centre, 6};
  while (canvas.measure(title, page.width).y > rule - page.y) title.font.size *= 0.9;
  canvas.write(title,
               {page.x, rule - 1.5 * unit - canvas.measure(title, page.width).y, page.width});
  canvas.stroke({{{page.centre().x - 5 * unit, rule}, {page.centre().x + 5 * unit, rule}}},
                {palette::ink, 0.8});
  canvas.write({subtitle(puzzles), {Face::serif_italic, 1.6 * unit}, Align::centre},
               {page.x, rule + 1.5 * unit, page.width});
  draw_ornament(canvas, {page.x, page.y + page.height * 0.39, page.width, page.height * 0.44});
  canvas.write({options.author, {Face::serif, 1.6 * unit}, Align::centre, 2},
               page.below(page.height * 0.91));
}

void draw_instructions(Pages& pages, const std::vector<Puzzle>& puzzles) {
  const std::string section = "How to play";
  Canvas& canvas = pages.canvas();
  const double em = pages.em();
  pages.turn(section);
  double used = canvas.write({section, {Face::serif_bold, 2.2 * em}}, pages.body()) + 1.6 * em;
  for (const Instruction& instruction : all_instructions(puzzles)) {
    const Box column{0, 0, 10 * em,
                     (instruction.topic == Instruction::Topic::feature ? 6 : 9) * em};
    const double indent = column.width + 2 * em;
    const double width = pages.body().width - indent;
    const Text heading{instruction.heading, {Face::serif_bold, 1.2 * em}};
    const Text text{instruction.text + diagram_key(instruction),
                    {Face::serif, em},
                    Align::left,
                    paragraph_lines};
    const Box diagram =
        instruction.diagram ? fitted(instruction.diagram->puzzle.board, column) : Box{};
    const double height = std::max(diagram.height, 1.8 * em + canvas.measure(text, width).y);
    if (used + height > pages.body().height) {
      pages.turn(section);
      used = 0;
    }
    const Box row = pages.body().below(used);
    if (instruction.diagram)
      draw_scene(canvas, *instruction.diagram,
                 {row.x + diagram.x, row.y, diagram.width, diagram.height});
    const Box words{row.x + indent, row.y, width};
    canvas.write(heading, words);
    canvas.write(text, words.below(1.8 * em));
    used += height + 1.7 * em;
  }
}

}  // namespace leaper::draw
