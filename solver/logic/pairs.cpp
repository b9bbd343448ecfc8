// Two cells and two numbers that can only go together leave no room for any other.

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/technique.hpp"

namespace leaper::logic {
namespace {

/// Another row with the same two columns as `row`, which has two. `transposed` mirrors `matrix`.
int twin_of(const BitMatrix& matrix, const BitMatrix& transposed, int row) {
  const int second = matrix.last(row);
  int twin = none;
  transposed.for_each(matrix.first(row), [&](int other) {
    if (other != row && matrix.count(other) == 2 && matrix.has(other, second)) twin = other;
  });
  return twin;
}

Facts find_cell_pair(const Notes& notes, int node) {
  const Reach& reach = notes.reach();
  const int twin =
      reach.number_count(node) == 2 ? twin_of(reach.numbers(), reach.places(), node) : none;
  Facts facts;
  if (twin == none) return facts;
  reach.numbers().for_each(node, [&](int number) {
    reach.places().for_each(number, [&](int other) {
      if (other != node && other != twin) facts.push_back({Fact::Kind::strike, other, number});
    });
  });
  return facts;
}

std::string tell_cell_pair(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Reach& reach = notes.reach();
  const int node = deduction.focus;
  return fmt::format("Only {} can reach {}, so those two numbers go there and nowhere else.",
                     narrator.numbers(reach.numbers().list(node), "and"),
                     narrator.cells({node, twin_of(reach.numbers(), reach.places(), node)}));
}

Facts find_number_pair(const Notes& notes, int number) {
  const Reach& reach = notes.reach();
  const int twin =
      reach.place_count(number) == 2 ? twin_of(reach.places(), reach.numbers(), number) : none;
  Facts facts;
  if (twin == none) return facts;
  reach.places().for_each(number, [&](int node) {
    reach.numbers().for_each(node, [&](int other) {
      if (other != number && other != twin) facts.push_back({Fact::Kind::strike, node, other});
    });
  });
  return facts;
}

std::string tell_number_pair(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Reach& reach = notes.reach();
  const int number = deduction.focus;
  return fmt::format(
      "{} can each go only in {}, so no other number goes in those two cells.",
      narrator.numbers({number, twin_of(reach.places(), reach.numbers(), number)}, "and"),
      narrator.cells(reach.places().list(number), "or"));
}

}  // namespace

const Technique number_pair{.name = "number-pair",
                            .grade = Grade::hard,
                            .counts_moves = true,
                            .effort = 10,
                            .reserves_cells = true,
                            .find = find_number_pair,
                            .tell = tell_number_pair};

const Technique cell_pair{.name = "cell-pair",
                          .grade = Grade::hard,
                          .focus = Technique::Focus::empty_node,
                          .counts_moves = true,
                          .effort = 12,
                          .find = find_cell_pair,
                          .tell = tell_cell_pair};

}  // namespace leaper::logic
