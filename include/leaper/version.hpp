#pragma once

#include <string_view>

namespace leaper {

/// The library's version: "MAJOR.MINOR.PATCH".
std::string_view version();

}  // namespace leaper
