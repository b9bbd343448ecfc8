#include "api/memory_limit.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "api/free_memory.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

constexpr double mebibyte = 1 << 20;
// What the program needs besides its tables, and the share that the system needs to map them.
constexpr double program_bytes = 16 * mebibyte;
constexpr double waste = 0.02;
constexpr double least_table_bytes = mebibyte;
constexpr double most_table_bytes = 0x1p62;

/// "500M", "1.5GB", "2GiB". A bare number is megabytes.
double parse_bytes(const std::string& given) {
  std::string rest = lower_case(given);
  const double number = take_decimal(rest).value_or(0);
  const std::string_view unit = rest.empty() ? "m" : trim(rest);
  const std::size_t power = unit.empty() ? unit.npos : std::string_view("kmgt").find(unit.front());
  const bool known =
      power != unit.npos && (unit.size() == 1 || unit.substr(1) == "b" || unit.substr(1) == "ib");
  if (!known || number <= 0) {
    throw Error(fmt::format("--memory takes a size such as 500M or 4G, not {}", in_quotes(given)));
  }
  return std::ldexp(number, 10 * static_cast<int>(power + 1));
}

}  // namespace

std::uint64_t table_memory(const Request& request) {
  const std::optional<std::string> given = request.text("memory");
  const double bytes = ((given ? parse_bytes(*given) : free_bytes()) - program_bytes) * (1 - waste);
  return static_cast<std::uint64_t>(std::clamp(bytes, least_table_bytes, most_table_bytes));
}

}  // namespace leaper::api
