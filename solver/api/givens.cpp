#include "api/givens.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/phrases.hpp"

namespace leaper {

void to_json(Json& json, const Givens& givens) {
  json = Json::array();
  for (const auto& [cell, number] : givens.clues) {
    json.push_back({{"cell", cell}, {"number", number}});
  }
  for (const CellPair& link : givens.links) {
    json.push_back({{"link", Path{link.first, link.second}}});
  }
}

void from_json(const Json& json, Givens& givens) {
  for (const Json& given : json) {
    if (given.contains("link")) {
      givens.links.emplace(given["link"][0].get<Cell>(), given["link"][1].get<Cell>());
    } else {
      givens.clues[given["cell"].get<Cell>()] = given["number"];
    }
  }
}

namespace api {

std::string givens_text(const Givens& givens) {
  std::map<int, Cell> by_number;
  for (const auto& [cell, number] : givens.clues) by_number[number] = cell;
  std::vector<std::string> items;
  items.reserve(by_number.size() + givens.links.size());
  for (const auto& [number, cell] : by_number) {
    items.push_back(fmt::format("{} in {}", number, to_string(cell)));
  }
  for (const CellPair& link : givens.links) {
    items.push_back(fmt::format("the link {}-{}", to_string(link.first), to_string(link.second)));
  }
  return listed(items);
}

std::string additions_text(const Givens& givens, const Puzzle& puzzle) {
  return (puzzle.waypoints ? "waypoints where the path has " : "") + givens_text(givens);
}

}  // namespace api
}  // namespace leaper
