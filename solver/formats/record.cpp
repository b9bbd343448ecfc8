#include "formats/record.hpp"

#include <nlohmann/json.hpp>

namespace leaper {

using Json = nlohmann::ordered_json;

Record::Record() : json_(std::make_unique<Json>(Json::object())) {}
Record::Record(const Record& other) : json_(std::make_unique<Json>(*other.json_)) {}
Record::Record(Record&& other) noexcept = default;
Record::~Record() = default;

Record& Record::operator=(Record other) noexcept {
  json_.swap(other.json_);
  return *this;
}

template <typename Value>
Record& Record::put(std::string_view key, Value&& value) {
  (*json_)[std::string(key)] = std::forward<Value>(value);
  return *this;
}

Record& Record::set(std::string_view key, std::string_view text) {
  return put(key, text);
}

Record& Record::set(std::string_view key, bool flag) {
  return put(key, flag);
}

Record& Record::set(std::string_view key, double number) {
  return put(key, number);
}

Record& Record::set(std::string_view key, std::int64_t number) {
  return put(key, number);
}

Record& Record::set(std::string_view key, Cell cell) {
  return put(key, to_string(cell));
}

Record& Record::set(std::string_view key, const std::vector<Cell>& cells) {
  Json names = Json::array();
  for (const Cell cell : cells) names.push_back(to_string(cell));
  return put(key, std::move(names));
}

Record& Record::set(std::string_view key, const std::vector<int>& numbers) {
  return put(key, numbers);
}

Record& Record::set(std::string_view key, const std::vector<std::string>& texts) {
  return put(key, texts);
}

Record& Record::set(std::string_view key, const std::vector<std::vector<std::string>>& grids) {
  return put(key, grids);
}

Record& Record::set(std::string_view key, const Record& record) {
  return put(key, *record.json_);
}

Record& Record::set(std::string_view key, const std::vector<Record>& records) {
  Json list = Json::array();
  for (const Record& record : records) list.push_back(*record.json_);
  return put(key, std::move(list));
}

Record& Record::merge(const Record& other) {
  for (const auto& field : other.json_->items()) put(field.key(), field.value());
  return *this;
}

std::string Record::dump() const {
  return json_->dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace leaper
