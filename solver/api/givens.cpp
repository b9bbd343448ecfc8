#include "api/givens.hpp"

#include <nlohmann/json.hpp>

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

}  // namespace leaper
