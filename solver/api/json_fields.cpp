#include "api/json_fields.hpp"

#include <nlohmann/json.hpp>

#include "leaper/error.hpp"
#include "leaper/verify.hpp"

#include "formats/strings.hpp"

namespace leaper {

void to_json(Json& json, const Givens& givens) {
  json = Json::array();
  for (const auto& [cell, number] : givens.clues) {
    json.push_back({{"cell", cell}, {"number", number}});
  }
  for (const CellPair& link : givens.links) {
    json.push_back({{"link", Path{link.first, link.second}}});
  }
  for (const Cell cell : givens.allowed) json.push_back({{"allowed", cell}});
  for (const int number : givens.rays) json.push_back({{"ray", number}});
}

void from_json(const Json& json, Givens& givens) {
  for (const Json& given : json) {
    if (given.contains("link")) {
      givens.links.emplace(given["link"][0].get<Cell>(), given["link"][1].get<Cell>());
    } else if (given.contains("allowed")) {
      givens.allowed.insert(given["allowed"].get<Cell>());
    } else if (given.contains("ray")) {
      givens.rays.insert(given["ray"].get<int>());
    } else {
      givens.clues[given["cell"].get<Cell>()] = given["number"];
    }
  }
}

void to_json(Json& json, const Suspect& suspect) {
  json = {{"cell", suspect.cell}, {"number", suspect.number}, {"instead", suspect.instead}};
}

void to_json(Json& json, const ClueMend& mend) {
  json = {{"text", mend.text}, {"cells", mend.cells}, {"edits", Json::array()}};
  for (const auto& [cell, number] : mend.edits) {
    json["edits"].push_back({{"cell", cell}, {"number", number == 0 ? Json() : Json(number)}});
  }
}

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

std::vector<int> numbers_of_rows(const Puzzle& puzzle, const Json& rows) {
  std::vector<int> numbers;
  for (const Json& row : rows) {
    for (const std::string_view token : split_words(row.get_ref<const std::string&>()))
      numbers.push_back(to_number(token).value_or(-1));
  }
  if (std::ssize(numbers) == puzzle.board.size().cells()) return numbers;
  throw Error("its grid is not " + to_string(puzzle.board.size()));
}

Path solution_of_rows(const Puzzle& puzzle, const Json& rows) {
  Path path(puzzle.board.open_count());
  std::int64_t index = 0;
  for (const int number : numbers_of_rows(puzzle, rows)) {
    if (number >= 1 && number <= std::ssize(path))
      path[number - 1] = puzzle.board.size().cell(index);
    ++index;
  }
  if (const auto fault = solution_fault(puzzle, path))
    throw Error("a solution is wrong: " + *fault);
  return path;
}

}  // namespace leaper
