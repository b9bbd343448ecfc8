#include "api/steps.hpp"

#include <nlohmann/json.hpp>

#include "api/verdicts.hpp"
#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"

namespace leaper {

void to_json(Json& json, const Placement& placement) {
  json = {{"cell", placement.cell}, {"number", placement.number}};
}

void to_json(Json& json, const Step& step) {
  json = {{"technique", step.technique}, {"text", step.text}, {"cells", step.cells}};
  if (step.placement) json.update(*step.placement);
  json["needs"] = step.needs;
  if (!step.joins.empty()) json["joins"] = step.joins;
  for (const Lead& lead : step.leads) json["leads"].push_back(Json::array({lead.from, lead.to}));
  if (!step.cuts.empty()) json["cuts"] = step.cuts;
  if (!step.rules_out.empty()) json["rules_out"] = step.rules_out;
  if (!step.excluded.empty()) json["excluded"] = step.excluded;
  if (step.supposed) {
    json["supposed"] = {{"numbers", step.supposed->numbers},
                        {"joins", step.supposed->joins},
                        {"cuts", step.supposed->cuts},
                        {"contradiction", step.supposed->contradiction}};
  }
}

namespace api {

Answer not_unique_answer(Verdict verdict, const Task& task) {
  Answer answer{.status = std::string(to_string(verdict))};
  if (verdict == Verdict::unknown) return answer;
  if (verdict == Verdict::none) {
    const Problem problem = compile(task.puzzle, numbered_piece(task.puzzle));
    if (const Refutation why = refute_by_shape(problem)) answer["reason"] = *why;
  }
  answer.notes = other_kind_notes(task);
  answer.notes.emplace_back("only a unique puzzle can be reasoned out; check --explain says more");
  return answer;
}

}  // namespace api
}  // namespace leaper
