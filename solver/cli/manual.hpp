#pragma once

#include <string>

namespace leaper::cli {

/// leaper(1), in troff.
std::string man_page();

/// A script that makes bash complete commands, options and their values.
std::string bash_completion();

}  // namespace leaper::cli
