#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "studio/site.hpp"

namespace leaper::studio {

/// A request's header of that name, if it has one.
using HeaderLookup = std::function<std::optional<std::string>(const char* name)>;

/// The refusal for a request whose body should not even be read, or nothing if it may go on.
std::optional<Reply> refusal(std::string_view method, const HeaderLookup& header);

}  // namespace leaper::studio
