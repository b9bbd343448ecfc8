#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace leaper::studio {

/// The body of a call: a JSON object of texts, whole numbers and flags. A field that is absent is
/// empty, 0 or false; one of another type throws an Error that names it.
class Request {
 public:
  /// Throws Error if `body` is no such object.
  explicit Request(std::string_view body);

  std::string text(std::string_view key) const;
  std::int64_t number(std::string_view key) const;
  bool flag(std::string_view key) const;

 private:
  template <typename Value>
  Value field(std::string_view key, std::string_view type) const;

  std::map<std::string, std::variant<std::string, std::int64_t, bool>, std::less<>> fields_;
};

}  // namespace leaper::studio
