#pragma once

#include <functional>
#include <initializer_list>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "support/meter.hpp"

namespace leaper::sat {

/// Numbers variables and passes clauses on. Literals are as in DIMACS.
class Cnf {
 public:
  /// A literal that is false, and whose negation is true. Neither is passed on.
  static constexpr int never = std::numeric_limits<int>::max();

  using OnClause = std::function<void(std::span<const int>)>;
  using OnSection = std::function<void(std::string_view meaning, int first_variable)>;

  /// The first `variables` are taken. Adding a clause throws Stopped if `meter` has run out.
  Cnf(int variables, Meter& meter, OnClause on_clause, OnSection on_section = {})
      : variables_(variables),
        meter_(meter),
        on_clause_(std::move(on_clause)),
        on_section_(std::move(on_section)) {}

  int variables() const { return variables_; }
  int new_variable() { return ++variables_; }
  /// Says in words what the clauses and variables from here on are for.
  void section(std::string_view meaning) const {
    if (on_section_) on_section_(meaning, variables_ + 1);
  }

  /// The clauses so far make these variables false. From here on, any that this satisfies are left
  /// out. Were it wrong, the formula would gain solutions, and never lose one.
  void omit_satisfied(std::function<bool(int variable)> is_false) {
    is_false_ = std::move(is_false);
  }

  void add(std::span<const int> clause);
  void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.size())); }
  void add_exactly_one(std::vector<int> literals);

 private:
  bool is_false(int literal) const { return literal > 0 && is_false_ && is_false_(literal); }

  int variables_;
  Meter& meter_;
  OnClause on_clause_;
  OnSection on_section_;
  std::function<bool(int)> is_false_;
  std::vector<int> clause_;
};

}  // namespace leaper::sat
