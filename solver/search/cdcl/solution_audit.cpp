#include "search/cdcl/solution_audit.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace leaper::search {
namespace {

void require(bool holds, std::string_view fault, Rule rule = Rule::decision) {
  if (holds) return;
  std::string message = "internal error: " + std::string(fault);
  if (rule != Rule::decision) message += ", in rule " + std::to_string(static_cast<int>(rule));
  throw std::logic_error(message);
}

}  // namespace

SolutionAudit::SolutionAudit(const Model& model, const Order& solution)
    : solution_(model.word_count()), reason_(model) {
  const std::vector<int> numbers = model.numbers(solution);
  add_numbers_and_edges(model, numbers);
  if (!model.waypoints().empty()) add_stretches(model, numbers);
}

void SolutionAudit::add_numbers_and_edges(const Model& model, const std::vector<int>& numbers) {
  const int size = model.size();
  for (int cell = 0; cell < size; ++cell) add_number(&solution_[model.row(cell)], numbers[cell]);
  int used_edges = 0;
  for (int index = 0; index < std::ssize(model.edges()); ++index) {
    const Edge& edge = model.edges()[index];
    const bool to_anchor = edge.b == size;
    const bool used =
        (edge.forward && numbers[edge.a] == (to_anchor ? size : numbers[edge.b] - 1)) ||
        (edge.backward && numbers[edge.a] == (to_anchor ? 1 : numbers[edge.b] + 1));
    solution_[model.edge_word(index)] = used ? Edge::may_be_used : Edge::may_be_cut;
    used_edges += int{used};
  }
  require(used_edges == size + 1, "the model lacks an edge of the known solution");
}

void SolutionAudit::add_stretches(const Model& model, const std::vector<int>& numbers) {
  const std::vector<int>& waypoints = model.waypoints();
  for (int cell = 0; cell < model.size(); ++cell) {
    for (int stretch = 0; stretch + 1 < std::ssize(waypoints); ++stretch) {
      if (numbers[waypoints[stretch]] <= numbers[cell] &&
          numbers[cell] <= numbers[waypoints[stretch + 1]]) {
        solution_[model.stretch_word(cell)] |= bit(stretch % word_bits);
      }
    }
  }
}

bool SolutionAudit::follows_decisions(const Domains& domains) const {
  for (int level = 1; level <= domains.level(); ++level) {
    const Event& decision = domains.event(domains.level_start(level));
    if (takes(decision.word, decision.gone)) return false;
  }
  return true;
}

void SolutionAudit::check_domains(const Domains& domains) const {
  if (!follows_decisions(domains)) return;
  for (int word = 0; word < std::ssize(solution_); ++word) {
    require(!takes(word, ~domains[word]), "propagation removed the known solution");
  }
}

void SolutionAudit::check_explanation(Propagator& propagator, const Event& event) {
  if (event.rule == Rule::decision) return;
  const Domains& domains = propagator.domains();
  // Where the solution lost a bit, the reason for that bit alone is the sharpest test.
  const Word lost = solution_[event.word] & event.gone;
  reason_.begin(domains);
  propagator.explain(event, lost != 0 ? lost : event.gone, reason_);
  bool all_gone = true;
  bool excludes_solution = false;
  reason_.drain([&](int word, Word bits) {
    all_gone = all_gone && (domains[word] & bits) == 0;
    excludes_solution = excludes_solution || takes(word, bits);
  });
  require(all_gone, "an explanation rests on what is not yet known", event.rule);
  require(lost == 0 || excludes_solution, "an explanation excludes the known solution", event.rule);
}

void SolutionAudit::check_clause(const LearnedClause& learned) const {
  require(std::any_of(learned.literals.begin(), learned.literals.end(),
                      [&](const Literal& literal) { return takes(literal.word, literal.bits); }),
          "a learned clause excludes the known solution");
}

}  // namespace leaper::search
