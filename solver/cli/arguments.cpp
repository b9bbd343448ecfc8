#include "cli/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <thread>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

#include "leaper/error.hpp"

#include "formats/cell_names.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

namespace po = boost::program_options;

constexpr int most_threads = 1024;

template <typename Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

[[noreturn]] void refuse(std::string_view name, std::string_view wanted, std::string_view given) {
  throw Error(fmt::format("--{} takes {}, not {}", name, wanted, in_quotes(given)));
}

std::vector<po::option> parse(const std::vector<std::string>& words,
                              const std::vector<Option>& options) {
  po::options_description known;
  for (const Option& option : options) {
    const std::string name(option.name);
    known.add_options()(name.c_str(), new po::untyped_value(option.value.empty()));
  }
  // An abbreviation that works today could be ambiguous in a later release.
  const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(known).style(style).run().options;
  } catch (const po::unknown_option& unknown) {
    const std::string word = unknown.get_option_name();
    throw UnknownOption(word.substr(0, word.find('=')));
  } catch (const po::error& error) {
    throw Error(error.what());
  }
}

}  // namespace

UnknownOption::UnknownOption(std::string_view flag)
    : Error("unknown option " + in_quotes(flag)), name(trim(flag, "-")) {}

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<Option>& options) {
  for (const po::option& option : parse(words, options)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    (option.string_key.empty() ? operands_ : values_[option.string_key]).push_back(value);
  }
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  return has(name) ? std::optional(all(name).back()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
  const std::optional<std::string> given = text(name);
  if (!given) return std::nullopt;
  const auto number = to_number<std::int64_t>(*given);
  if (number && *number >= least && *number <= most) return number;
  const bool unbounded = most == std::numeric_limits<std::int64_t>::max();
  refuse(name,
         fmt::format("a whole number from {} {}", least,
                     unbounded ? "up" : fmt::format("to {}", most)),
         *given);
}

std::optional<int> Arguments::choice(std::string_view name,
                                     const std::vector<std::string_view>& words) const {
  return parsed(*this, name,
                [&](std::string_view word) { return choose_word("value", word, words); });
}

std::optional<double> Arguments::timeout() const {
  const std::optional<std::string> given = text("timeout");
  if (!given) return std::nullopt;
  const auto seconds = to_number<double>(*given);
  if (seconds && std::isfinite(*seconds) && *seconds > 0) return seconds;
  refuse("timeout", "a number of seconds above 0", *given);
}

int Arguments::threads() const {
  static const int processors = std::max(1U, std::thread::hardware_concurrency());
  return static_cast<int>(integer("threads", 1, most_threads).value_or(processors));
}

std::optional<std::uint64_t> Arguments::seed() const {
  const std::optional<std::string> given = text("seed");
  if (!given) return std::nullopt;
  if (const auto number = to_number<std::uint64_t>(*given)) return number;
  refuse("seed", "a whole number from 0 to 2^64 - 1", *given);
}

Shard Arguments::shard() const {
  const std::string given = text("shard").value_or("1/1");
  const std::size_t slash = given.find('/');
  const auto part = to_number<int>(given.substr(0, slash));
  const auto parts = to_number<int>(slash == given.npos ? "" : given.substr(slash + 1));
  if (part && parts && *part >= 1 && *part <= *parts) return {*part - 1, *parts};
  refuse("shard", "I/N with I from 1 to N, such as 2/4", given);
}

ReadOptions Arguments::read_options(Purpose purpose) const {
  ReadOptions options;
  options.purpose = purpose;
  options.kind = parsed(*this, "kind", parse_kind);
  options.piece = parsed(*this, "piece", [](std::string_view name) { return Piece(name); });
  options.wrap = parsed(*this, "wrap", parse_wrap);
  if (has("closed")) options.closed = true;
  options.size = parsed(*this, "size", parse_size);
  options.block_arrows = choice("arrows", {"jump", "blocked"}) == 1;
  options.blanks = all("blank");
  options.holes = all("hole");
  return options;
}

}  // namespace leaper::cli
