#include "support/replay.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>

#include <fmt/format.h>

#include "support/player_sheet.hpp"

namespace leaper::test {
namespace {

struct TechniqueRow {
  Grade grade;
  Grade grade_by_lines;
  /// It may ask where numbers can go.
  bool reads_reach;
  bool suits_waypoints;
};

const std::map<std::string_view, TechniqueRow>& technique_rows() {
  using enum Grade;
  static const std::map<std::string_view, TechniqueRow> rows{
      {"ends", {easy, easy, false, true}},           {"neighbour", {easy, easy, false, true}},
      {"between", {easy, easy, false, false}},       {"allowed-cell", {easy, easy, false, true}},
      {"allowed-number", {easy, easy, false, true}}, {"reach", {easy, easy, true, false}},
      {"order", {easy, easy, false, true}},          {"dead-end", {medium, easy, true, false}},
      {"two-ways", {medium, easy, true, true}},      {"one-way", {medium, easy, true, true}},
      {"loop", {medium, medium, false, true}},       {"parity", {medium, medium, false, true}},
      {"clear-path", {medium, medium, true, false}}, {"hurdle", {medium, medium, true, false}},
      {"blocked", {medium, medium, true, false}},    {"only-number", {medium, medium, true, false}},
      {"long-reach", {medium, medium, true, false}}, {"number-pair", {hard, hard, true, false}},
      {"cell-pair", {hard, hard, true, false}},      {"bottleneck", {hard, hard, true, false}},
      {"only-stretch", {hard, hard, true, false}},   {"mismatch", {hard, hard, true, false}},
      {"gate", {hard, hard, false, true}},           {"what-if", {expert, expert, true, true}},
      {"way-pair", {hard, medium, true, true}},      {"rim", {hard, hard, true, true}},
      {"crossing", {hard, hard, false, true}},       {"trial", {extreme, extreme, false, true}}};
  return rows;
}

bool is_solved_by_lines(const PlayerSheet& sheet) {
  int one_way = 0;
  int two_way = 0;
  for (int from = 0; from < sheet.size(); ++from) {
    for (const int to : sheet.around(from)) {
      ++(sheet.manners(from, to).empty() || sheet.manners(to, from).empty() ? one_way : two_way);
    }
  }
  return sheet.puzzle().waypoints || one_way > two_way;
}

/// The numbers that follow "step" or "steps" in a text.
std::set<int> cited_steps(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '(' || c == ','; }, ' ');
  std::set<int> steps;
  std::istringstream words(text);
  bool is_citing = false;
  for (std::string word; words >> word;) {
    if (is_citing && std::isdigit(word[0]) != 0) {
      steps.insert(std::stoi(word));
      is_citing = std::isdigit(word.back()) != 0;
    } else {
      is_citing = word == "step" || word == "steps" || (is_citing && word == "and");
    }
  }
  return steps;
}

/// Whether the easy and medium techniques lead from the sheet to a contradiction.
bool is_refuted(PlayerSheet sheet, bool by_lines) {
  for (sheet.settle(); !sheet.is_contradictory(); sheet.settle()) {
    Pencillings found;
    for (const auto& [name, row] : technique_rows()) {
      const bool is_for_waypoints = name == "ends" || name == "order";
      const bool suits = sheet.puzzle().waypoints ? row.suits_waypoints : !is_for_waypoints;
      const Grade grade = by_lines ? row.grade_by_lines : row.grade;
      for (int cell = 0; suits && grade <= Grade::medium && cell < sheet.size(); ++cell) {
        found.merge(findings(name, sheet, cell));
      }
    }
    std::erase_if(found, [&](const Pencilling& mark) { return sheet.knows(mark); });
    if (found.empty()) return false;
    for (const Pencilling& mark : found) sheet.write(mark);
  }
  return true;
}

class Replay {
 public:
  using Kind = Pencilling::Kind;

  Replay(const Puzzle& puzzle, const Path& solution, Grade grade, const Position& start)
      : board_(puzzle), truth_(puzzle), grade_(grade), by_lines_(is_solved_by_lines(board_)) {
    for (int place = 0; place < std::ssize(solution); ++place) {
      truth_.write({Kind::place, board_.index_of(solution[place]), place + 1});
    }
    truth_.settle(false);
    for (const auto& [cell, number] : start.numbers) {
      board_.write({Kind::place, board_.index_of(cell), number});
    }
    for (const auto& [a, b] : start.joins) board_.write(between(Kind::join, a, b));
    for (const auto& [a, b] : start.cuts) board_.write(between(Kind::cut, a, b));
  }

  /// What is wrong with the next step, or nothing.
  std::string take(const Step& step) {
    const Pencillings marks = marks_of(step);
    const TechniqueRow& row = technique_rows().at(step.technique);
    if ((by_lines_ ? row.grade_by_lines : row.grade) > grade_) return "it is above the grade";
    if (marks.empty()) return "it finds nothing";
    for (const Pencilling& mark : marks) {
      if (!truth_.knows(mark)) return "a mark contradicts the solution";
      if (board_.knows(mark) || !told_.insert(mark).second) return "it finds something again";
    }
    const auto is_excluded = [&](Cell cell) {
      return std::count(step.excluded.begin(), step.excluded.end(), cell) > 0;
    };
    if (std::any_of(step.cells.begin(), step.cells.end(), is_excluded)) {
      return "a cell both supports it and is excluded";
    }

    PlayerSheet sheet = board_;
    std::set<int> uncited = cited_steps(step.text);
    for (const int need : step.needs) {
      if (need < 1 || need > std::ssize(history_)) return "it needs a step that is not earlier";
      const Pencillings& earlier = history_[need - 1];
      const bool is_cited = uncited.erase(need) > 0;
      if (!is_cited && earlier.begin()->kind != Kind::place) return "its text omits a step";
      for (const Pencilling& mark : earlier) sheet.write(mark);
    }
    if (!uncited.empty()) return "its text cites a step that it does not need";
    sheet.settle(row.reads_reach);
    if (!follows(step, marks, sheet)) return "it does not follow from the steps that it needs";

    if (step.placement) board_.write(*marks.begin());
    history_.push_back(marks);
    return "";
  }

 private:
  Pencilling between(Kind kind, Cell a, Cell b) const {
    return {kind, board_.index_of(a), board_.index_of(b)};
  }

  Pencillings marks_of(const Step& step) const {
    Pencillings marks;
    if (step.placement) {
      marks.insert({Kind::place, board_.index_of(step.placement->cell), step.placement->number});
    }
    for (const auto& [cell, number] : step.rules_out) {
      marks.insert({Kind::strike, board_.index_of(cell), number});
    }
    for (const auto& [a, b] : step.joins) marks.insert(between(Kind::join, a, b));
    for (const auto& [a, b] : step.leads) marks.insert(between(Kind::lead, a, b));
    for (const auto& [a, b] : step.cuts) marks.insert(between(Kind::cut, a, b));
    return marks;
  }

  bool follows_by_what_if(const Step& step, const Pencilling& result, PlayerSheet sheet) const {
    const Supposition shown = step.supposed.value_or(Supposition());
    const CellPair pair(sheet.cell(result.cell), sheet.cell(result.other % sheet.size()));
    const bool is_shown = result.kind == Kind::strike
                              ? !shown.numbers.empty() && shown.numbers[0] == step.rules_out[0]
                          : result.kind == Kind::cut
                              ? !shown.joins.empty() && shown.joins[0] == pair
                              : !shown.cuts.empty() && shown.cuts[0] == pair;
    const Kind opposite = result.kind == Kind::strike ? Kind::place
                          : result.kind == Kind::cut  ? Kind::join
                                                      : Kind::cut;
    sheet.write({opposite, result.cell, result.other});
    return is_shown && !shown.contradiction.empty() && is_refuted(sheet, by_lines_);
  }

  bool follows(const Step& step, const Pencillings& marks, PlayerSheet& sheet) const {
    if (step.technique == "trial") return marks.begin()->kind == Kind::place;
    if (step.technique == "what-if") {
      return marks.size() == 1 && follows_by_what_if(step, *marks.begin(), sheet);
    }
    Pencillings found;
    for (const std::vector<Cell>* cells : {&step.cells, &step.excluded}) {
      for (const Cell cell : *cells) {
        if (!sheet.puzzle().board.is_open(cell)) continue;
        // A crossing names a whole face, and proving one at each of its cells would be slow.
        const auto is_marked = [&](const Pencilling& mark) {
          return mark.cell == sheet.index_of(cell) || mark.other == sheet.index_of(cell);
        };
        if (step.technique == "crossing" && !std::all_of(marks.begin(), marks.end(), is_marked))
          continue;
        found.merge(findings(step.technique, sheet, sheet.index_of(cell)));
      }
    }
    // A lead, or a number beside another, brings its join with it. And a step that clears a cell
    // may list some numbers that could no longer reach it.
    std::erase_if(found, [&](const Pencilling& mark) { return !marks.contains(mark); });
    for (const Pencilling& mark : found) sheet.write(mark);
    return !found.empty() && std::all_of(marks.begin(), marks.end(),
                                         [&](const Pencilling& mark) { return sheet.knows(mark); });
  }

  /// The clues, the links, the player's position and the numbers of the steps so far.
  PlayerSheet board_;
  PlayerSheet truth_;
  Grade grade_;
  bool by_lines_;
  std::vector<Pencillings> history_;
  Pencillings told_;
};

}  // namespace

std::optional<std::string> replay_fault(const Puzzle& puzzle, const Path& solution,
                                        const std::vector<Step>& steps, Grade grade,
                                        const Position& start) {
  Replay replay(puzzle, solution, grade, start);
  int count = 0;
  for (const Step& step : steps) {
    ++count;
    const std::string fault = replay.take(step);
    if (fault.empty()) continue;
    return fmt::format("step {} ({}: {}): {}", count, step.technique, step.text, fault);
  }
  return std::nullopt;
}

}  // namespace leaper::test
