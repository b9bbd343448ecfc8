#include "formats/record.hpp"

#include <algorithm>

#include "formats/json_value.hpp"

namespace leaper {
namespace {

/// Room for the punctuation after a field, so that a huge one is not copied again to add it.
constexpr std::size_t spare_bytes = 16;

/// A JSON list of `items`, each as `write` gives it.
template <typename Items, typename Write>
std::string listed(const Items& items, const Write& write) {
  std::string text = "[";
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += write(item);
  }
  text += ']';
  return text;
}

/// A cell's name has nothing to escape.
std::string json_cell(Cell cell) {
  return '"' + to_string(cell) + '"';
}

std::string json_strings(const std::vector<std::string>& texts) {
  return listed(texts, json_string);
}

}  // namespace

Record& Record::put(std::string_view key, std::string json) {
  const auto field = std::find_if(fields_.begin(), fields_.end(),
                                  [&](const Member& old) { return old.key == key; });
  if (field == fields_.end()) {
    fields_.push_back({std::string(key), std::move(json)});
  } else {
    field->json = std::move(json);
  }
  return *this;
}

Record& Record::set(std::string_view key, std::string_view text) {
  return put(key, json_string(text));
}

Record& Record::set(std::string_view key, bool flag) {
  return put(key, flag ? "true" : "false");
}

Record& Record::set(std::string_view key, double number) {
  return put(key, json_number(number));
}

Record& Record::set(std::string_view key, Cell cell) {
  return put(key, json_cell(cell));
}

Record& Record::set(std::string_view key, const std::vector<Cell>& cells) {
  return put(key, listed(cells, json_cell));
}

Record& Record::set(std::string_view key, const std::vector<int>& numbers) {
  return put(key, listed(numbers, [](int number) { return std::to_string(number); }));
}

Record& Record::set(std::string_view key, const std::vector<std::string>& texts) {
  return put(key, json_strings(texts));
}

Record& Record::set(std::string_view key, const std::vector<std::vector<std::string>>& grids) {
  return put(key, listed(grids, json_strings));
}

Record& Record::set(std::string_view key, const Record& record) {
  return put(key, record.dump());
}

Record& Record::set(std::string_view key, const std::vector<Record>& records) {
  return put(key, listed(records, [](const Record& record) { return record.dump(); }));
}

Record& Record::merge(const Record& other) {
  for (const Member& field : other.fields_) put(field.key, field.json);
  return *this;
}

std::string Record::dump() const {
  std::string text = "{";
  for (const Member& field : fields_) {
    if (text.size() > 1) text += ',';
    text.reserve(text.size() + field.key.size() + field.json.size() + spare_bytes);
    text.append(json_string(field.key)).append(":").append(field.json);
  }
  text += '}';
  return text;
}

}  // namespace leaper
