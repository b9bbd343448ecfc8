#include "draw/book_text.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "draw/instructions.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::draw {
namespace {

constexpr int paragraph_lines = 40;

void add_text(Flow& flow, Pages& pages, const Text& text, double gap) {
  flow.add(pages.canvas().measure(text, pages.body().width).y, gap,
           [&pages, text](const Box& box) { pages.canvas().write(text, box); });
}

std::vector<Instruction> all_instructions(const std::vector<BookPuzzle>& puzzles,
                                          const std::string& name) {
  std::vector<Instruction> all;
  std::set<std::string> headings;
  for (const Puzzle& puzzle : puzzles) {
    for (Instruction& instruction : instructions_for(puzzle)) {
      if (instruction.topic == WordedRule::Topic::move && !name.empty()) instruction.heading = name;
      if (headings.insert(instruction.heading).second) all.push_back(std::move(instruction));
    }
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const auto& a, const auto& b) { return a.topic < b.topic; });
  const auto add_advice = [&](const char* heading, const char* text) {
    all.push_back({{.heading = heading, .text = text}});
  };
  add_advice(
      "Where to begin",
      are_word_tours(puzzles)
          ? "Look at corners and other cells with few ways in and out, since the path must visit "
            "every one. Read each such piece both ways, and guess the word that it belongs to."
          : "Look for two given numbers that are close in value, since there are few ways to join "
            "them. Then look at corners and other cells with few ways in and out, since the path "
            "must visit every one. You can work backwards as well as forwards.");
  add_advice("Answers and grades",
             "Each puzzle has exactly one solution, proved by computer, and it is at the back of "
             "the book. A grade tells the hardest kind of reasoning that a puzzle needs, by a "
             "model of how people solve.");
  return all;
}

}  // namespace

bool are_word_tours(const std::vector<BookPuzzle>& puzzles) {
  return std::all_of(puzzles.begin(), puzzles.end(),
                     [](const Puzzle& puzzle) { return !puzzle.spells.empty(); });
}

void Flow::add(double height, double gap, std::function<void(const Box&)> draw) {
  const bool turns = blocks_.empty() || used_ + height > page_height_;
  if (turns) used_ = 0;
  blocks_.push_back({pages() - (turns ? 0 : 1), used_, std::move(draw)});
  used_ += height + gap;
}

void Flow::add_heading(Pages& pages, const std::string& words) {
  const Text text{words, {Face::serif_bold, 2.2 * pages.em()}, Align::left, 4};
  // A heading must not be the last thing on its page.
  if (used_ + 9 * pages.em() > page_height_) used_ = page_height_;
  add_text(*this, pages, text, 1.6 * pages.em());
  headings_.push_back({words, "", this->pages() - 1});
}

void Flow::add_paragraph(Pages& pages, const std::string& paragraph) {
  const double width = pages.body().width;
  Text line{"", {Face::serif, pages.em()}, Align::left, paragraph_lines};
  for (const std::string_view word : split_words(paragraph)) {
    Text longer = line;
    longer.words = joined({line.words, std::string(word)}, " ");
    if (!line.words.empty() && pages.canvas().measure(longer, 2 * width).x > width) {
      add_text(*this, pages, line, 0.18 * pages.em());
      longer.words = word;
    }
    line = std::move(longer);
  }
  if (!line.words.empty()) add_text(*this, pages, line, pages.em());
}

void Flow::draw(Pages& pages) const {
  int turned = 0;
  for (const Block& block : blocks_) {
    if (block.page == turned) {
      std::string section;
      for (const ContentsEntry& heading : headings_) {
        if (heading.page <= turned) section = heading.name;
      }
      pages.turn(section);
      ++turned;
    }
    block.draw(pages.body().below(block.top));
  }
}

Flow preface_flow(Pages& pages, const std::vector<std::string>& lines) {
  Flow flow(pages);
  std::string paragraph;
  for (const std::string& line : lines) {
    const bool is_heading = line.starts_with("# ");
    if (is_heading || trim(line).empty()) flow.add_paragraph(pages, std::exchange(paragraph, ""));
    if (is_heading) {
      flow.add_heading(pages, std::string(trim(std::string_view(line).substr(2))));
    } else if (!trim(line).empty()) {
      if (flow.headings().empty()) flow.add_heading(pages, "Preface");
      paragraph += line + ' ';
    }
  }
  flow.add_paragraph(pages, paragraph);
  return flow;
}

Flow contents_flow(Pages& pages, const std::vector<ContentsEntry>& entries) {
  Flow flow(pages);
  flow.add_heading(pages, "Contents");
  const double em = pages.em();
  for (const ContentsEntry& entry : entries) {
    flow.add(1.5 * em, 1.1 * em, [&pages, entry, em](const Box& row) {
      Canvas& canvas = pages.canvas();
      const double room = row.width - 4 * em;
      const Text name{joined({entry.name, entry.remark}, ", "), {Face::serif, 1.2 * em}};
      canvas.write(name, {row.x, row.y, room});
      const double baseline = row.y + 1.05 * em;
      const Point start{row.x + canvas.measure(name, room).x + em / 2, baseline};
      canvas.stroke({{{row.right() - 2.6 * em, baseline}, start}},
                    {palette::grid, thinnest_printed_line, 0.4 * em});
      canvas.write({std::to_string(entry.page), name.font, Align::right}, row);
    });
  }
  return flow;
}

Flow instructions_flow(Pages& pages, const std::vector<BookPuzzle>& puzzles,
                       const std::string& name) {
  Flow flow(pages);
  flow.add_heading(pages, "How to play");
  const double em = pages.em();
  for (const Instruction& instruction : all_instructions(puzzles, name)) {
    const Box column{0, 0, std::min(10 * em, 0.3 * pages.body().width),
                     (instruction.topic > WordedRule::Topic::move ? 6 : 9) * em};
    const double indent = 1.2 * column.width;
    const double width = pages.body().width - indent;
    const std::optional<Scene>& scene = instruction.diagram;
    const Text heading{instruction.heading, {Face::serif_bold, 1.2 * em}};
    const Text text{joined({instruction.text, scene ? instruction.diagram_key : ""}, " "),
                    {Face::serif, em},
                    Align::left,
                    paragraph_lines};
    const Box diagram = scene ? fitted(bounds_of(*scene), column) : Box{};
    const double height =
        std::max(diagram.height, 1.8 * em + pages.canvas().measure(text, width).y);
    flow.add(height, 1.7 * em, [=, &canvas = pages.canvas()](const Box& row) {
      if (scene)
        draw_scene(canvas, *scene, {row.x + diagram.x, row.y, diagram.width, diagram.height});
      const Box words{row.x + indent, row.y, width};
      canvas.write(heading, words);
      canvas.write(text, words.below(1.8 * em));
    });
  }
  return flow;
}

}  // namespace leaper::draw
