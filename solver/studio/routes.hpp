#pragma once

#include <string>
#include <string_view>

#include "leaper/limits.hpp"

#include "api/json.hpp"

// What the page can ask of the engine; docs/studio.md lists the fields. Each route translates to
// and from a command of solver/api, and knows nothing of how a call travels.
namespace leaper::studio {

struct Route {
  std::string_view name;
  /// The answer as JSON text, or the bytes of a file. Throws Error for a call that it cannot meet.
  std::string (*answer)(const Json& body, const Limits& limits);
  /// False if it is always quick, and so needs no limits.
  bool searches = true;
  bool gives_file = false;
};

/// Null if there is none of that name.
const Route* find_route(std::string_view name);

/// A call's body. Throws Error unless it is a JSON object of texts, whole numbers and flags.
Json parse_body(std::string_view text);

/// A field of a body, which is empty, 0 or false if absent. Throws Error if it has another type.
std::string text_field(const Json& body, const char* key);
std::int64_t number_field(const Json& body, const char* key);
bool flag_field(const Json& body, const char* key);

}  // namespace leaper::studio
