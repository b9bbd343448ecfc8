#include "rules/moves.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace leaper {
namespace {

constexpr BoardLeap ride(int rows, int cols) {
  return {.leap = {.rows = rows, .cols = cols, .rides = true}};
}

constexpr std::array compass{ride(-1, 0), ride(-1, 1), ride(0, 1),  ride(1, 1),
                             ride(1, 0),  ride(1, -1), ride(0, -1), ride(-1, -1)};

// Each is 60 degrees clockwise from the last.
constexpr std::array<Cell, 6> hex_steps{{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}};

std::vector<BoardLeap> square_leaps(const Piece& piece) {
  std::vector<BoardLeap> leaps;
  leaps.reserve(piece.leaps().size());
  for (const Leap& leap : piece.leaps()) leaps.push_back({leap, {leap.rows / 2, leap.cols / 2}});
  return leaps;
}

/// The leap (m,n), m <= n, is n steps one way and m more after a turn of 60 degrees.
std::vector<BoardLeap> hex_leaps(const Piece& piece) {
  std::vector<BoardLeap> leaps;
  for (const Leap& atom : piece.leaps()) {
    if (atom.rows < 0 || atom.rows > atom.cols) continue;
    for (std::size_t way = 0; way < hex_steps.size(); ++way) {
      for (const std::size_t turn : {1, 5}) {
        const Cell ahead = hex_steps[way];
        const Cell aside = hex_steps[(way + turn) % hex_steps.size()];
        const auto offset = [&](int m, int n) {
          return Cell{n * ahead.row + m * aside.row, n * ahead.col + m * aside.col};
        };
        Leap leap = atom;
        leap.rows = offset(atom.rows, atom.cols).row;
        leap.cols = offset(atom.rows, atom.cols).col;
        leaps.push_back({leap, offset(atom.rows / 2, atom.cols / 2)});
      }
    }
  }
  std::sort(leaps.begin(), leaps.end());
  leaps.erase(std::unique(leaps.begin(), leaps.end()), leaps.end());
  return leaps;
}

void keep_plainer(std::optional<Move>& plainest, const Move& move) {
  const auto oddness = [](const Move& of) {
    return (of.landing != of.to ? 2 : 0) + (of.unwrapped != of.landing ? 1 : 0);
  };
  if (!plainest || oddness(move) < oddness(*plainest)) plainest = move;
}

}  // namespace

const Leap& ride_towards(Direction direction) {
  return compass.at(static_cast<std::size_t>(direction) - 1).leap;
}

Moves::Moves(const Board& board, const Piece& piece)
    : board_(board),
      hex_(board.shape == Shape::hex),
      leaps_(hex_ ? hex_leaps(piece) : square_leaps(piece)) {
  assert(!hex_ || piece.is_symmetric());
}

void Moves::for_each_with_trail(Cell from,
                                const std::function<void(const TrailMove&)>& visit) const {
  std::vector<Cell> passed;
  for (const auto& [leap, first_step] : leaps_at(from)) {
    passed.clear();
    std::optional<Cell> hurdle;
    if (leap.lame || leap.hops) {
      const Cell leg = wrapped(shifted(from, first_step.row, first_step.col));
      if (board_.is_open(leg) && leg != from) {
        if (leap.lame) passed.push_back(leg);
        if (leap.hops) hurdle = leg;
      } else if ((can_land(leg, 0) && leg != from) == leap.hops) {
        continue;  // An arrow is always free; a thief and the piece's own cell never are.
      }
    }
    // A cell joins `passed` only once the ride goes on from it.
    std::optional<Cell> previous;
    const auto stop = [&](Cell cell) {
      if (previous && previous == hurdle) return true;
      if (previous && board_.is_open(*previous) && (passed.empty() || passed[0] != previous)) {
        passed.push_back(*previous);
      }
      previous = cell;
      return false;
    };
    const auto report = [&](const Move& move) { visit({move, passed, hurdle}); };
    follow<true>(from, leap, 0, report, stop);
  }
}

bool Moves::feels_trail() const {
  return !board_.directions.empty() ||
         std::any_of(leaps_.begin(), leaps_.end(),
                     [](const BoardLeap& own) { return !own.leap.is_plain(); });
}

std::vector<BlockedLeap> Moves::blocked_leaps(Cell from) const {
  std::vector<BlockedLeap> blocked;
  for (const auto& [leap, first_step] : leaps_at(from)) {
    const Cell leg = wrapped(shifted(from, first_step.row, first_step.col));
    const Cell to = wrapped(shifted(from, leap.rows, leap.cols));
    if (leap.lame && board_.is_open(to) && board_.size().contains(leg) && board_.is_thief(leg)) {
      blocked.push_back({from, to, leg});
    }
  }
  return blocked;
}

std::optional<Move> Moves::between(Cell from, Cell to, std::int64_t time) const {
  std::optional<Move> plainest;
  for_each(from, time, [&](const Move& move) {
    if (move.to == to) keep_plainer(plainest, move);
  });
  return plainest;
}

std::optional<Move> Moves::between_with_trail(Cell from, Cell to,
                                              const std::function<bool(Cell)>& visited) const {
  std::optional<Move> plainest;
  for_each_with_trail(from, [&](const TrailMove& move) {
    if (move.to != to || (move.hurdle && !visited(*move.hurdle))) return;
    if (std::none_of(move.clear.begin(), move.clear.end(), visited)) keep_plainer(plainest, move);
  });
  return plainest;
}

bool Moves::blinks(Cell cell, std::int64_t time) const {
  const auto found = board_.blinking.find(cell);
  return found != board_.blinking.end() && found->second[time % found->second.size()] == '1';
}

Cell Moves::after_arrows(Cell cell) const {
  const auto& arrows = board_.arrows;
  for (auto arrow = arrows.find(cell); arrow != arrows.end(); arrow = arrows.find(cell)) {
    cell = arrow->second;
  }
  return cell;
}

std::span<const BoardLeap> Moves::signpost_leap(Cell cell) const {
  const Direction direction = board_.directions[board_.size().index(cell)];
  if (direction == Direction::none) return {};
  return {&compass.at(static_cast<std::size_t>(direction) - 1), 1};
}

}  // namespace leaper
