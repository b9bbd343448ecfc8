#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace leaper {

/// One way that a piece moves, in one direction.
struct Leap {
  int rows = 0;
  int cols = 0;
  /// Its first step, (rows / 2, cols / 2), must be free.
  bool lame = false;
  /// It repeats in a straight line until something stops it.
  bool rides = false;
  /// Its first step must be on the board and not free.
  bool hops = false;
  /// The most steps of a ride, from 2 up; 0 if there is no such limit.
  int range = 0;

  /// Whether it is a single leap that only needs somewhere to land.
  bool is_plain() const { return !lame && !rides && !hops; }

  auto operator<=>(const Leap&) const = default;
};

class Piece {
 public:
  /// Takes a name ("knight"), Betza atoms ("nNF", "WjD", "Q3"), leaps ("(0,3)(2,2)") or leaps in
  /// one direction ("[1,2][-1,2]"). Throws Error otherwise.
  explicit Piece(std::string_view description);

  /// The description, tidied: Piece(name()) is this piece.
  const std::string& name() const { return name_; }
  /// Every direction of every atom, sorted. These are for square cells; on a hex board the piece
  /// makes each leap with 0 <= rows <= cols in every direction of that board.
  const std::vector<Leap>& leaps() const { return leaps_; }
  /// Whether it has each of its leaps turned and mirrored in every way. Only "[r,c]" can spoil
  /// that.
  bool is_symmetric() const;

  /// Pieces that move alike are equal: "knight", "N" and "(1,2)".
  bool operator==(const Piece& other) const { return leaps_ == other.leaps_; }

 private:
  std::string name_;
  std::vector<Leap> leaps_;
};

/// The names that Piece knows.
std::vector<std::string_view> piece_names();

}  // namespace leaper
