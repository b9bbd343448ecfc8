#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "leaper/cell.hpp"

namespace leaper {

/// Bad input or an impossible request. The message is one line, fit to show to a user.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, std::optional<Cell> cell = std::nullopt)
      : std::runtime_error(message), cell_(cell) {}

  /// The cell at fault, where there is one.
  std::optional<Cell> cell() const { return cell_; }

 private:
  std::optional<Cell> cell_;
};

}  // namespace leaper
