#include "studio/request.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper::studio {

Request::Request(std::string_view body) {
  const auto object = nlohmann::json::parse(body, nullptr, /*allow_exceptions=*/false);
  if (!object.is_object()) throw Error("the request must be a JSON object");
  for (const auto& item : object.items()) {
    const nlohmann::json& value = item.value();
    if (value.is_string()) {
      fields_[item.key()] = value.get<std::string>();
    } else if (value.is_number_integer()) {
      fields_[item.key()] = value.get<std::int64_t>();
    } else if (value.is_boolean()) {
      fields_[item.key()] = value.get<bool>();
    } else {
      throw Error(in_quotes(item.key()) + " must be a text, a whole number, true or false");
    }
  }
}

template <typename Value>
Value Request::field(std::string_view key, std::string_view type) const {
  const auto found = fields_.find(key);
  if (found == fields_.end()) return {};
  if (const Value* value = std::get_if<Value>(&found->second)) return *value;
  throw Error(fmt::format("'{}' must be {}", key, type));
}

std::string Request::text(std::string_view key) const {
  return field<std::string>(key, "a text");
}

std::int64_t Request::number(std::string_view key) const {
  return field<std::int64_t>(key, "a whole number");
}

bool Request::flag(std::string_view key) const {
  return field<bool>(key, "true or false");
}

}  // namespace leaper::studio
