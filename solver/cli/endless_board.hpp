#pragma once

#include "cli/command.hpp"

namespace leaper::cli {

/// `route --size infinite`: prints the knight's distance between --from and --to.
Exit route_on_endless_board(const Arguments& arguments);

}  // namespace leaper::cli
