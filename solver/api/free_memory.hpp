#pragma once

#include <string>

namespace leaper::api {

/// The bytes that this process may still take: the least of the machine's memory, what Linux says
/// is available, and the room in its control group and in each above that. `root` has /proc and
/// /sys.
double free_bytes(const std::string& root = "");

}  // namespace leaper::api
