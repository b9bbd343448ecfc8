#include "leaper/piece.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <set>

#include <fmt/format.h>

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
  bool rides = false;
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
    {'R', 0, 1, true},
    {'B', 1, 1, true},
    {'Q', 0, 1, true},
    {'Q', 1, 1, true},
});

constexpr int longest_leap = 1000;
constexpr std::size_t longest_description = 200;

/// The leap turned and mirrored in all eight ways, some of which may be the same.
std::array<Leap, 8> every_direction(const Leap& leap) {
  std::array<Leap, 8> turns;
  for (std::size_t way = 0; way < turns.size(); ++way) {
    Leap& turn = turns[way] = leap;
    if ((way & 1) != 0) turn.rows = -turn.rows;
    if ((way & 2) != 0) turn.cols = -turn.cols;
    if ((way & 4) != 0) std::swap(turn.rows, turn.cols);
  }
  return turns;
}

bool is_atom(char letter) {
  return std::any_of(atoms.begin(), atoms.end(), [&](Atom atom) { return atom.letter == letter; });
}

/// Reads Betza atoms, (m,n) leaps and [r,c] leaps, side by side.
class LeapParser {
 public:
  explicit LeapParser(std::string_view text) : text_(text), rest_(text) {}

  std::vector<Leap> parse() {
    if (text_.empty()) refuse("it is empty");
    if (text_.size() > longest_description) {
      refuse(fmt::format("it is past the limit of {} characters", longest_description));
    }
    while (!rest_.empty()) {
      if (take('(')) {
        add_every_direction(read_pair("(m,n)", 0));
      } else if (take('[')) {
        leaps_.insert(read_pair("[r,c]", -longest_leap));
      } else {
        read_atom();
      }
    }
    return {leaps_.begin(), leaps_.end()};
  }

 private:
  char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  bool at_digit() const { return peek() >= '0' && peek() <= '9'; }

  bool take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::optional<int> read_number() {
    int number = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    rest_.remove_prefix(end - rest_.data());
    return error == std::errc() ? std::optional(number) : std::nullopt;
  }

  /// Reads the rest of a leap that is written like `form`.
  Leap read_pair(std::string_view form, int least) {
    const auto read_length = [&](char followed_by) {
      const std::optional<int> length = read_number();
      if (!length || *length < least || *length > longest_leap || !take(followed_by)) {
        refuse(fmt::format("a leap is written {}, with {} and {} from {} to {}", form, form[1],
                           form[3], least, longest_leap));
      }
      return *length;
    };
    const int rows = read_length(',');
    const int cols = read_length(form.back());
    if (rows == 0 && cols == 0) {
      refuse(fmt::format("the leap {}0,0{} goes nowhere", form.front(), form.back()));
    }
    return {rows, cols};
  }

  void read_atom() {
    const bool lame = take('n');
    const bool hops = !lame && take('j');
    const char letter = peek();
    require_atom();
    if ((lame || hops) && letter != 'N' && letter != 'D' && letter != 'A') {
      refuse(lame ? "only N, D and A can be lame" : "only N, D and A can hop");
    }
    take(letter);
    std::optional<int> range;
    if (take(letter)) {
      range = 0;
    } else if (at_digit()) {
      range = read_number();
      if (!range) refuse("its range is too large; 0 means any number of steps");
    }
    for (const Atom& atom : atoms) {
      if (atom.letter != letter) continue;
      const bool rides = range ? range != 1 : atom.rides;
      add_every_direction({atom.rows, atom.cols, lame, rides, hops, rides ? range.value_or(0) : 0});
    }
  }

  void require_atom() const {
    const char letter = peek();
    if (is_atom(letter)) return;
    if (letter == 'J' || letter == 'L') {
      refuse("programs read J and L in opposite ways; write C for (1,3) or Z for (2,3)");
    }
    if (at_digit() && !leaps_.empty()) refuse("a range follows a single letter, as in W3");
    if (letter >= 'a' && letter <= 'z' && is_atom(peek(1))) {
      refuse("an atom takes one prefix, n (lame) or j (hops); write [r,c] for one direction");
    }
    const std::optional<std::string_view> meant = likely_word(text_, piece_names());
    if (meant) refuse(fmt::format("the nearest name is '{}'", *meant));
    refuse("write a name such as king or knight, or Betza atoms: W F D N A H C Z G K R B Q");
  }

  void add_every_direction(const Leap& leap) {
    for (const Leap& turn : every_direction(leap)) leaps_.insert(turn);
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

bool Piece::is_symmetric() const {
  // Most pieces are asked this for every puzzle of a batch.
  if (name_.find('[') == std::string::npos) return true;
  return std::all_of(leaps_.begin(), leaps_.end(), [&](const Leap& leap) {
    const std::array<Leap, 8> turns = every_direction(leap);
    return std::all_of(turns.begin(), turns.end(), [&](const Leap& turn) {
      return std::binary_search(leaps_.begin(), leaps_.end(), turn);
    });
  });
}

std::vector<std::string_view> piece_names() {
  std::vector<std::string_view> names;
  names.reserve(named_pieces.size());
  for (const NamedPiece& named : named_pieces) names.push_back(named.name);
  return names;
}

}  // namespace leaper
