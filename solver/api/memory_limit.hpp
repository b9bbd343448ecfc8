#pragma once

#include <cstdint>

#include "api/request.hpp"

namespace leaper::api {

inline constexpr Option memory_option{"memory", "SIZE",
                                      "answer unknown rather than use more: 500M, 4G"};

/// The bytes that tables may take, so that the whole program stays within --memory or, without it,
/// within what the machine has free.
std::uint64_t table_memory(const Request& request);

}  // namespace leaper::api
