#include "api/endless_board.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

struct Point {
  std::int64_t row = 0;
  std::int64_t col = 0;
};

std::optional<std::int64_t> to_coordinate(std::string_view text) {
  constexpr std::int64_t largest = 1'000'000'000'000'000'000;
  const bool negative = text.starts_with('-');
  const auto size = to_number<std::int64_t>(text.substr(negative ? 1 : 0));
  if (!size || *size > largest) return std::nullopt;
  return negative ? -*size : *size;
}

/// "-3,4", or "r1c1" for 0,0. There is no bottom row to count ranks from.
Point point_from(const Request& request, std::string_view flag, std::string_view otherwise) {
  const std::string given = request.text(flag).value_or(std::string(otherwise));
  const std::string name = lower_case(trim(given, " ()[]"));
  const int origin = name.starts_with('r') ? 1 : 0;
  const auto parts = split_fields(std::string_view(name).substr(origin), origin == 1 ? 'c' : ',');
  const auto row = parts.size() == 2 ? to_coordinate(trim(parts[0])) : std::nullopt;
  const auto col = parts.size() == 2 ? to_coordinate(trim(parts[1])) : std::nullopt;
  if (row && col) return {*row - origin, *col - origin};
  throw Error(fmt::format("on an infinite board --{} takes ROW,COLUMN, each from -10^18 to 10^18{}",
                          flag, request.has(flag) ? ", not " + in_quotes(given) : ""));
}

constexpr std::string_view refusal =
    "an infinite board is empty and gives the knight's distance alone";

void require_plain_knight(const Request& request) {
  const Piece piece(request.text("piece").value_or("knight"));
  // With nothing to block its leg, a horse is a knight.
  if (piece != Piece("knight") && piece != Piece("horse")) {
    throw Error(fmt::format("{}, not the {}'s", refusal, piece.name()));
  }
}

}  // namespace

bool is_endless(const Request& request) {
  return lower_case(request.text("size").value_or("")) == "infinite";
}

Answer route_on_endless_board(const Request& request) {
  require_plain_knight(request);
  const Point from = point_from(request, "from", "0,0");
  const Point to = point_from(request, "to", "");
  request.require_all_read(refusal);
  const auto moves = knight_distance(to.row - from.row, to.col - from.col);
  Answer answer{.status = "found",
                .summary = counted(moves, "move"),
                .id = "infinite",
                .rules = "knight, infinite",
                .puzzle = {.piece = Piece("knight")}};
  answer["moves"] = moves;
  return answer;
}

}  // namespace leaper::api
