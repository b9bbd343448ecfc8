#include "support/player_sheet.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "rules/default_piece.hpp"
#include "rules/moves.hpp"

namespace leaper::test {

Pencilling::Pencilling(Kind of, int first, int second) : kind(of), cell(first), other(second) {
  if ((kind == Kind::join || kind == Kind::cut) && other < cell) std::swap(cell, other);
}

PlayerSheet::PlayerSheet(const Puzzle& puzzle)
    : puzzle_(&puzzle), board_(std::make_shared<Geometry>(Geometry{puzzle.board.open_cells()})) {
  const int count = size();
  board_->around.resize(count);
  board_->manners.resize(at(count, 0));
  board_->ranks.assign(count, -1);
  numbers_.assign(count, 0);
  cells_.assign(count + 1, -1);
  joined_.assign(at(count, 0), 0);
  const Moves moves(puzzle.board, numbered_piece(puzzle));
  for (int from = 0; from < count; ++from) {
    const auto add = [&](const TrailMove& move) {
      Manner& manner = board_->manners[at(from, index_of(move.to))].emplace_back();
      for (const Cell passed : move.clear) manner.later.push_back(index_of(passed));
      if (move.hurdle) manner.earlier = index_of(*move.hurdle);
    };
    if (puzzle.trail) {
      moves.for_each_with_trail(cell(from), add);
    } else {
      moves.for_each(cell(from), 0, [&](const Move& move) { add({move}); });
    }
  }
  for (int from = 0; from < count; ++from) {
    for (int to = 0; to < count; ++to) {
      open_.push_back(manners(from, to).empty() ? 0 : 1);
      if (open_.back() != 0 || !manners(to, from).empty()) board_->around[from].push_back(to);
      board_->allowed.push_back(may_hold(puzzle, cell(from), to + 1));
      reach_.push_back(board_->allowed.back() ? 1 : 0);
    }
  }
  for (const auto& clue : puzzle.clues) {
    if (puzzle.waypoints) {
      board_->ranks[index_of(clue.first)] = static_cast<int>(
          std::count_if(puzzle.clues.begin(), puzzle.clues.end(),
                        [&](const auto& other) { return other.second < clue.second; }));
    } else {
      write({Pencilling::Kind::place, index_of(clue.first), clue.second});
    }
  }
  for (const auto& [a, b] : puzzle.links) write({Pencilling::Kind::join, index_of(a), index_of(b)});
}

int PlayerSheet::index_of(Cell cell) const {
  const Path& cells = board_->cells;
  return static_cast<int>(std::lower_bound(cells.begin(), cells.end(), cell) - cells.begin());
}

int PlayerSheet::beside(int number, int side) const {
  const int next = number + side;
  if (next >= 1 && next <= size()) return next;
  return is_closed() ? next - side * size() : 0;
}

void PlayerSheet::write(const Pencilling& mark) {
  using Kind = Pencilling::Kind;
  const auto [kind, a, b] = mark;
  if (kind == Kind::join || kind == Kind::lead) joined_[at(a, b)] = joined_[at(b, a)] = 1;
  if (kind == Kind::cut || kind == Kind::lead) open_[at(b, a)] = 0;
  if (kind == Kind::cut) open_[at(a, b)] = 0;
  if (kind == Kind::strike) reach_[at(a, b - 1)] = 0;
  if (kind != Kind::place || numbers_[a] == b) return;
  if (numbers_[a] != 0 || cells_[b] != -1 || !reaches(b, a)) has_clash_ = true;
  numbers_[a] = b;
  cells_[b] = a;
  for (int other = 0; other < size(); ++other) {
    if (other != a) reach_[at(other, b - 1)] = 0;
    if (other != b - 1) reach_[at(a, other)] = 0;
  }
  if (const int before = cell_of(beside(b, -1)); before != -1) write({Kind::lead, before, a});
  if (const int after = cell_of(beside(b, 1)); after != -1) write({Kind::lead, a, after});
}

bool PlayerSheet::permits(const Manner& manner, int number) const {
  const auto can_be_later = [&](int cell) {
    return number < (numbers_[cell] == 0 ? size() : numbers_[cell]);
  };
  return std::all_of(manner.later.begin(), manner.later.end(), can_be_later) &&
         (manner.earlier == -1 || number > std::max(1, numbers_[manner.earlier]));
}

bool PlayerSheet::can_move(int from, int to, int number) const {
  const std::vector<Manner>& all = manners(from, to);
  return is_open(from, to) && std::any_of(all.begin(), all.end(), [&](const Manner& manner) {
           return permits(manner, number);
         });
}

bool PlayerSheet::is_barred(int from, int to) const {
  if (numbers_[from] != 0 || numbers_[to] != 0) {
    const int mover = numbers_[from] != 0 ? numbers_[from] : beside(numbers_[to], -1);
    const int next = mover == 0 ? 0 : beside(mover, 1);
    const auto fits = [&](int cell, int number) {
      return numbers_[cell] == number ||
             (numbers_[cell] == 0 && cells_[number] == -1 && allows(cell, number));
    };
    if (next == 0 || !fits(from, mover) || !fits(to, next) || !can_move(from, to, mover)) {
      return true;
    }
  }
  int from_joins = 0;
  int to_joins = 0;
  for (const int other : around(from)) {
    if (other == to || !is_joined(from, other)) continue;
    if (++from_joins == 2 || !is_open(other, from)) return true;
  }
  for (const int other : around(to)) {
    if (other == from || !is_joined(to, other)) continue;
    if (++to_joins == 2 || !is_open(to, other)) return true;
  }
  return false;
}

bool PlayerSheet::has_room(int cell, int number) const {
  constexpr int outside = -1;
  const int before = beside(number, -1);
  const int after = beside(number, 1);
  const auto is_join = [&](int other) {
    return other != outside && is_joined(cell, other) ? 1 : 0;
  };
  const auto join_count = std::count_if(around(cell).begin(), around(cell).end(), is_join);
  const auto can_go_on = [&](int entry) {
    if (after == 0) return is_join(entry) == join_count;
    return std::any_of(around(cell).begin(), around(cell).end(), [&](int exit) {
      return exit != entry && reaches(after, exit) && can_move(cell, exit, number) &&
             is_join(entry) + is_join(exit) == join_count;
    });
  };
  if (before == 0) return can_go_on(outside);
  return std::any_of(around(cell).begin(), around(cell).end(), [&](int entry) {
    return reaches(before, entry) && can_move(entry, cell, before) && can_go_on(entry);
  });
}

void PlayerSheet::settle(bool with_reach) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (int from = 0; from < size(); ++from) {
      for (const int to : around(from)) {
        if (!is_open(from, to) || !is_barred(from, to)) continue;
        open_[at(from, to)] = 0;
        changed = true;
      }
    }
  }
  for (bool changed = with_reach && !puzzle_->waypoints; std::exchange(changed, false);) {
    for (int number = 1; number <= size(); ++number) {
      for (int cell = 0; cell < size() && cells_[number] == -1; ++cell) {
        if (!reaches(number, cell) || has_room(cell, number)) continue;
        reach_[at(cell, number - 1)] = 0;
        changed = true;
      }
    }
  }
}

std::vector<int> PlayerSheet::ways(int cell, int side) const {
  std::vector<int> found = around(cell);
  std::erase_if(found, [&](int other) {
    return !(side >= 0 && is_open(cell, other)) && !(side <= 0 && is_open(other, cell));
  });
  return found;
}

std::vector<int> PlayerSheet::joins(int cell) const {
  std::vector<int> found = around(cell);
  std::erase_if(found, [&](int other) { return !is_joined(cell, other); });
  return found;
}

std::vector<int> PlayerSheet::numbers_at(int cell) const {
  std::vector<int> found;
  for (int number = 1; number <= size(); ++number) {
    if (reaches(number, cell)) found.push_back(number);
  }
  return found;
}

std::vector<int> PlayerSheet::places_of(int number) const {
  std::vector<int> found;
  for (int cell = 0; cell < size(); ++cell) {
    if (reaches(number, cell)) found.push_back(cell);
  }
  return found;
}

std::set<int> PlayerSheet::stretch_of(int number) const {
  std::set<int> stretch{number};
  for (const int side : {-1, 1}) {
    int next = beside(number, side);
    while (next != 0 && cells_[next] == -1 && stretch.insert(next).second)
      next = beside(next, side);
  }
  return stretch;
}

bool PlayerSheet::may_end(int cell, int side) const {
  if (is_closed()) return false;
  if (puzzle_->waypoints) return waypoint(cell) == (side < 0 ? 0 : waypoint_count() - 1);
  return reaches(side < 0 ? 1 : size(), cell);
}

std::vector<int> PlayerSheet::line_from(int cell) const {
  std::vector<int> line;
  for (std::vector<int> next{cell}; !next.empty() && std::ssize(line) < size();) {
    line.push_back(next.front());
    next = joins(line.back());
    if (line.size() > 1) std::erase(next, line[line.size() - 2]);
    std::erase(next, cell);
  }
  return line;
}

int PlayerSheet::nearest_waypoint(int cell) const {
  for (const int each : joins(cell).size() < 2 ? line_from(cell) : std::vector<int>()) {
    if (waypoint(each) != -1) return waypoint(each);
  }
  return -1;
}

bool PlayerSheet::skips_waypoints(int rank, int other_rank) const {
  const int apart = std::abs(rank - other_rank);
  return apart > 1 && !(is_closed() && apart == waypoint_count() - 1);
}

bool PlayerSheet::knows(const Pencilling& mark) const {
  const auto [kind, a, b] = mark;
  if (kind == Pencilling::Kind::place) return numbers_[a] == b;
  if (kind == Pencilling::Kind::strike) return !reaches(b, a);
  if (kind == Pencilling::Kind::cut) return !is_open(a, b) && !is_open(b, a);
  return is_joined(a, b) && (kind == Pencilling::Kind::join || !is_open(b, a));
}

bool PlayerSheet::has_faulty_line() const {
  for (int cell = 0; cell < size(); ++cell) {
    const std::vector<int> line = line_from(cell);
    const bool is_loop = line.size() > 2 && is_joined(line.back(), cell);
    if (is_loop && !(is_closed() && std::ssize(line) == size())) return true;
    int latest = -1;
    for (const int each : line) {
      if (waypoint(each) == -1) continue;
      if (latest != -1 && skips_waypoints(latest, waypoint(each))) return true;
      latest = waypoint(each);
    }
  }
  return false;
}

bool PlayerSheet::is_contradictory() const {
  for (int cell = 0; cell < size(); ++cell) {
    for (int other = 0; other < size(); ++other) {
      if (is_joined(cell, other) && !is_open(cell, other) && !is_open(other, cell)) return true;
    }
    const bool can_leave = !ways(cell, 1).empty();
    const bool can_enter = !ways(cell, -1).empty();
    const bool can_pass = can_leave && can_enter && ways(cell, 0).size() > 1;
    if (!can_pass && !(can_leave && may_end(cell, -1)) && !(can_enter && may_end(cell, 1))) {
      return true;
    }
    if (!puzzle_->waypoints && (numbers_at(cell).empty() || places_of(cell + 1).empty())) {
      return true;
    }
  }
  return has_clash_ || has_faulty_line();
}

}  // namespace leaper::test
