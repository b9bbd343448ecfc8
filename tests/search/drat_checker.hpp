#pragma once

// A checker of DRAT proofs whose lemmas all follow by unit propagation. It reads the two texts and
// uses nothing of the product. Deletions are skipped, which is sound for such lemmas.

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace leaper::test {

using Clause = std::vector<int>;

struct Dimacs {
  int variables = 0;
  std::vector<Clause> clauses;
};

inline Clause read_clause(const std::string& line) {
  Clause clause;
  char* end = nullptr;
  for (const char* at = line.c_str();; at = end) {
    const int literal = static_cast<int>(std::strtol(at, &end, 10));
    if (end == at) throw std::runtime_error("a clause does not end in 0: " + line);
    if (literal == 0) return clause;
    clause.push_back(literal);
  }
}

/// Throws unless the header is right about the clauses.
inline Dimacs read_dimacs(const std::string& text) {
  std::istringstream lines(text);
  std::string line;
  while (std::getline(lines, line) && line.starts_with('c')) {
  }
  Dimacs formula;
  std::size_t promised = 0;
  if (!line.starts_with("p cnf ") ||
      !(std::istringstream(line.substr(6)) >> formula.variables >> promised)) {
    throw std::runtime_error("there is no header");
  }
  while (std::getline(lines, line)) {
    for (const int literal : formula.clauses.emplace_back(read_clause(line))) {
      if (std::abs(literal) > formula.variables) throw std::runtime_error("undeclared: " + line);
    }
  }
  if (formula.clauses.size() != promised) throw std::runtime_error("the header miscounts");
  return formula;
}

/// Unit propagation with two watched literals.
class UnitPropagation {
 public:
  explicit UnitPropagation(int variables)
      : variables_(variables), is_true_(2 * variables + 1), watchers_(2 * variables + 1) {}

  bool is_refuted() const { return refuted_; }

  void add(Clause clause) {
    std::sort(clause.begin(), clause.end());
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    std::erase_if(clause, [&](int literal) { return is_true(-literal); });
    if (clause.size() < 2) {
      const std::size_t from = trail_.size();
      refuted_ = refuted_ || clause.empty() || !assign(clause[0]) || !propagate(from);
      return;
    }
    for (const int i : {0, 1}) watchers_[slot(clause[i])].push_back(clauses_.size());
    clauses_.push_back(std::move(clause));
  }

  /// Whether making every literal false leads to a conflict.
  bool implies(const Clause& clause) {
    const std::size_t from = trail_.size();
    const auto falsify = [&](int literal) { return assign(-literal); };
    const bool conflict =
        refuted_ || !std::all_of(clause.begin(), clause.end(), falsify) || !propagate(from);
    for (; trail_.size() > from; trail_.pop_back()) is_true_[slot(trail_.back())] = 0;
    return conflict;
  }

 private:
  std::size_t slot(int literal) const { return variables_ + literal; }
  bool is_true(int literal) const { return is_true_.at(slot(literal)) != 0; }

  bool assign(int literal) {
    if (is_true(-literal)) return false;
    if (!is_true(literal)) trail_.push_back(literal);
    is_true_[slot(literal)] = 1;
    return true;
  }

  bool propagate(std::size_t next) {
    for (; next < trail_.size(); ++next) {
      const int lost = -trail_[next];
      std::vector<std::size_t>& watching = watchers_[slot(lost)];
      for (std::size_t i = watching.size(); i-- > 0;) {
        Clause& clause = clauses_[watching[i]];
        if (clause[0] == lost) std::swap(clause[0], clause[1]);
        if (is_true(clause[0])) continue;
        const auto other = std::find_if(clause.begin() + 2, clause.end(),
                                        [&](int literal) { return !is_true(-literal); });
        if (other == clause.end()) {
          if (!assign(clause[0])) return false;
          continue;
        }
        std::swap(clause[1], *other);
        watchers_[slot(clause[1])].push_back(watching[i]);
        watching[i] = watching.back();
        watching.pop_back();
      }
    }
    return true;
  }

  int variables_;
  std::vector<char> is_true_;
  std::vector<int> trail_;
  std::vector<Clause> clauses_;
  std::vector<std::vector<std::size_t>> watchers_;
  bool refuted_ = false;
};

/// Whether each lemma follows from the formula and those before it, down to the empty clause.
inline bool refutes(const std::string& proof, const Dimacs& formula) {
  UnitPropagation known(formula.variables);
  for (const Clause& clause : formula.clauses) known.add(clause);
  std::istringstream lines(proof);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('d')) continue;
    const Clause lemma = read_clause(line);
    if (!known.implies(lemma)) return false;
    if (lemma.empty()) return true;
    known.add(lemma);
  }
  return false;
}

}  // namespace leaper::test
