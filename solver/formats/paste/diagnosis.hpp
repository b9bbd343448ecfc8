#pragma once

#include <optional>

#include "leaper/formats.hpp"

#include "formats/common/line.hpp"

namespace leaper {

/// Text that is no grid of ours tends to fail at some detail, such as the width of a row. This says
/// what `lines` are instead, if that can be told. It never makes a refused file open.
std::optional<LineError> diagnose(const TextLines& lines, const ReadOptions& options,
                                  const LineError& fault);

}  // namespace leaper
