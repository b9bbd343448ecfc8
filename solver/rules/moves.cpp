#include "rules/moves.hpp"

#include <array>

namespace leaper {
namespace {

using HexSteps = std::array<Leap, 6>;
constexpr HexSteps from_left_row{{{-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 0}}};
constexpr HexSteps from_right_row{{{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, 1}}};

constexpr Leap ride(int rows, int cols) {
  return {.rows = rows, .cols = cols, .rides = true};
}

constexpr std::array compass{ride(-1, 0), ride(-1, 1), ride(0, 1),  ride(1, 1),
                             ride(1, 0),  ride(1, -1), ride(0, -1), ride(-1, -1)};

}  // namespace

const Leap& ride_towards(Direction direction) {
  return compass.at(static_cast<std::size_t>(direction) - 1);
}

std::optional<Move> Moves::between(Cell from, Cell to, std::int64_t time) const {
  const auto oddness = [](const Move& move) {
    return (move.landing != move.to ? 2 : 0) + (move.unwrapped != move.landing ? 1 : 0);
  };
  std::optional<Move> plainest;
  for_each(from, time, [&](const Move& move) {
    if (move.to == to && (!plainest || oddness(move) < oddness(*plainest))) plainest = move;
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

std::span<const Leap> Moves::board_leaps_at(Cell cell) const {
  if (board_.shape == Shape::hex) return cell.row % 2 == 0 ? from_left_row : from_right_row;
  const Direction direction = board_.directions[board_.size().index(cell)];
  if (direction == Direction::none) return {};
  return {&ride_towards(direction), 1};
}

}  // namespace leaper
