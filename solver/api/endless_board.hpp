#pragma once

#include "api/answer.hpp"
#include "api/request.hpp"

namespace leaper::api {

/// Whether the size is "infinite".
bool is_endless(const Request& request);

/// The knight's distance between --from and --to.
Answer route_on_endless_board(const Request& request);

}  // namespace leaper::api
