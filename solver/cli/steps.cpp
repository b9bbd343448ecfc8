#include "cli/steps.hpp"

#include <sstream>

#include <fmt/core.h>

#include "cli/terminal.hpp"
#include "cli/verdicts.hpp"

namespace leaper::cli {
namespace {

constexpr std::size_t line_width = 100;

/// `text` as it continues a line of `column` characters. The steps inside a what-if, which are
/// marked "(1)", each start a line.
std::string wrapped(const std::string& text, std::size_t column, std::size_t indent) {
  std::string lines;
  std::istringstream words(text);
  for (std::string word; words >> word; column += 1 + word.size()) {
    const bool is_marker = word.front() == '(' && word.back() == ')';
    if (column + 1 + word.size() > line_width || is_marker || word == "Then") {
      lines += '\n' + std::string(indent, ' ');
      column = indent;
    }
    lines += ' ' + word;
  }
  return lines;
}

}  // namespace

std::vector<Record> step_records(const std::vector<Step>& steps) {
  std::vector<Record> records;
  for (const Step& step : steps) {
    Record& record = records.emplace_back();
    record.set("technique", step.technique).set("text", step.text).set("cells", step.cells);
    if (step.placement)
      record.set("cell", step.placement->cell).set("number", step.placement->number);
  }
  return records;
}

std::string steps_text(const std::vector<Step>& steps) {
  const std::size_t width = std::to_string(steps.size()).size();
  std::string text;
  int count = 0;
  for (const Step& step : steps) {
    const std::string label = step.technique + ':';
    text += fmt::format("{:{}}. {}{}\n", ++count, width, styled(Style::bold, label),
                        wrapped(step.text, width + 2 + label.size(), width + 1));
  }
  return text;
}

Answer not_unique_answer(Verdict verdict, const Task& task) {
  Answer answer{.status = std::string(to_string(verdict)),
                .text = [&task, verdict] { return verdict_text(verdict, task.puzzle); }};
  if (verdict == Verdict::unknown) return answer;
  answer.notes = other_kind_notes(task);
  answer.notes.emplace_back("only a unique puzzle can be reasoned out; check --explain says more");
  return answer;
}

}  // namespace leaper::cli
