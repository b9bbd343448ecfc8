#include "formats/json_value.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "formats/cell_names.hpp"

namespace leaper {

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

void to_json(Json& json, Cell cell) {
  json = to_string(cell);
}

void to_json(Json& json, const CellPair& pair) {
  json = Json::array({pair.first, pair.second});
}

void from_json(const Json& json, Cell& cell) {
  constexpr int any = std::numeric_limits<int>::max();
  cell = parse_cell(json.get_ref<const std::string&>(), {any, any}).cell;
}

}  // namespace leaper
