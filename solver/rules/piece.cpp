#include "leaper/piece.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper {
namespace {

struct NamedPiece {
  std::string_view name;
  std::string_view moves;
};

constexpr auto named_pieces = std::to_array<NamedPiece>({
    {"king", "WF"},
    {"wazir", "W"},
    {"ferz", "F"},
    {"knight", "N"},
    {"horse", "nN"},
    {"xiangqi-horse", "nN"},
    {"elephant", "nA"},
    {"dabbaba", "D"},
    {"alfil", "A"},
    {"alibaba", "DA"},
    {"kirin", "FD"},
    {"camel", "C"},
    {"zebra", "Z"},
    {"giraffe", "(1,4)"},
    {"rook", "WW"},
    {"bishop", "FF"},
    {"queen", "WWFF"},
    {"nightrider", "NN"},
});

struct Atom {
  char letter;
  int rows;
  int cols;
};

constexpr auto atoms = std::to_array<Atom>({
    {'W', 0, 1},
    {'F', 1, 1},
    {'D', 0, 2},
    {'N', 1, 2},
    {'A', 2, 2},
    {'H', 0, 3},
    {'C', 1, 3},
    {'Z', 2, 3},
    {'G', 3, 3},
    {'K', 0, 1},
    {'K', 1, 1},
});

constexpr int longest_leap = 1000;
constexpr std::size_t longest_description = 200;

/// Reads Betza atoms and (m,n) leaps, side by side.
class LeapParser {
 public:
  explicit LeapParser(std::string_view text) : text_(text), rest_(text) {}

  std::vector<Leap> parse() {
    if (text_.empty()) refuse("it is empty");
    if (text_.size() > longest_description) {
      refuse(fmt::format("it is past the limit of {} characters", longest_description));
    }
    while (!rest_.empty()) take('(') ? read_pair() : read_atom();
    return {leaps_.begin(), leaps_.end()};
  }

 private:
  bool take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  int read_length(char followed_by) {
    int length = -1;
    const auto* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), length).ptr;
    rest_.remove_prefix(end - rest_.data());
    if (length < 0 || length > longest_leap || !take(followed_by)) {
      refuse(fmt::format("a leap is written (m,n), with m and n from 0 to {}", longest_leap));
    }
    return length;
  }

  void read_pair() {
    const int rows = read_length(',');
    const int cols = read_length(')');
    if (rows == 0 && cols == 0) refuse("the leap (0,0) goes nowhere");
    add_every_direction({rows, cols});
  }

  void read_atom() {
    const bool lame = take('n');
    const char letter = rest_.empty() ? '\0' : rest_.front();
    if (letter == 'J' || letter == 'L') {
      refuse("programs read J and L in opposite ways; write C for (1,3) or Z for (2,3)");
    }
    if (std::none_of(atoms.begin(), atoms.end(), [&](Atom a) { return a.letter == letter; })) {
      refuse(fmt::format("the nearest name is '{}'; Betza atoms are W F D N A H C Z G K",
                         nearest_word(text_, piece_names())));
    }
    if (lame && letter != 'N' && letter != 'D' && letter != 'A') {
      refuse("only N, D and A can be lame");
    }
    take(letter);
    const bool rides = take(letter);
    for (const Atom& atom : atoms) {
      if (atom.letter == letter) add_every_direction({atom.rows, atom.cols, lame, rides});
    }
  }

  void add_every_direction(Leap leap) {
    for (const int down : {-1, 1}) {
      for (const int right : {-1, 1}) {
        leaps_.insert({down * leap.rows, right * leap.cols, leap.lame, leap.rides});
        leaps_.insert({down * leap.cols, right * leap.rows, leap.lame, leap.rides});
      }
    }
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw Error(fmt::format("unknown piece {}: {}", in_quotes(text_), why));
  }

  std::string_view text_;
  std::string_view rest_;
  std::set<Leap> leaps_;
};

/// "Ali Baba" and "xiangqi_horse" are the names "alibaba" and "xiangqi-horse".
std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

}  // namespace

Piece::Piece(std::string_view description) {
  const std::string letters = letters_of(description);
  for (const NamedPiece& named : named_pieces) {
    if (letters_of(named.name) == letters) {
      name_ = named.name;
      leaps_ = LeapParser(named.moves).parse();
      return;
    }
  }
  name_ = description;
  std::erase(name_, ' ');
  leaps_ = LeapParser(name_).parse();
}

std::vector<std::string_view> piece_names() {
  std::vector<std::string_view> names;
  names.reserve(named_pieces.size());
  for (const NamedPiece& named : named_pieces) names.push_back(named.name);
  return names;
}

}  // namespace leaper
