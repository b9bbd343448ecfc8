#include "api/request.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/cell_names.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

constexpr int most_threads = 1024;

[[noreturn]] void refuse(std::string_view name, std::string_view wanted, std::string_view given) {
  throw Error(fmt::format("--{} takes {}, not {}", name, wanted, in_quotes(given)));
}

const Option& find_option(std::string_view name, const std::vector<Option>& known) {
  static constexpr Option input{"puzzle", "FILE"};
  if (name == input.name) return input;
  std::vector<std::string_view> names{input.name};
  for (const Option& option : known) {
    if (option.long_name() == name) return option;
    names.push_back(option.long_name());
  }
  const std::optional<std::string_view> meant = likely_word(name, names);
  throw Error(fmt::format("unknown option {}{}", in_quotes(name),
                          meant ? fmt::format("; did you mean '{}'?", *meant) : ""));
}

void require_type(const Option& option, const Json& value) {
  if (option.value == "FILE") return;
  const auto is_scalar = [](const Json& item) { return item.is_string() || item.is_number(); };
  // To nlohmann_json a scalar is a range of itself.
  const bool fits = option.value.empty()
                        ? value.is_boolean()
                        : !value.is_object() && std::all_of(value.begin(), value.end(), is_scalar);
  if (fits) return;
  refuse(option.long_name(), option.value.empty() ? "true or false" : option.value,
         json_line(value));
}

}  // namespace

Request::Request(Json values, const std::vector<Option>& known)
    : values_(std::make_shared<Json>(Json::object())),
      takes_ends_(std::ranges::count(known, "from", &Option::name) > 0) {
  for (const auto& item : values.items()) {
    std::string name = item.key();
    std::replace(name.begin(), name.end(), '_', '-');
    const Option& option = find_option(name, known);
    if (item.value().is_null()) continue;
    require_type(option, item.value());
    if (item.value() == false) continue;
    if (values_->contains(name)) throw Error(fmt::format("--{} is given twice", name));
    (*values_)[name] = std::move(item.value());
    unread_.push_back(option);
  }
}

bool Request::has(std::string_view name) const {
  const auto value = values_->find(std::string(name));
  return value != values_->end() && (*value != true || reserve(name));
}

bool Request::reserve(std::string_view name) const {
  const auto is_it = [&](const Option& option) { return option.long_name() == name; };
  if (!unread_.empty()) std::erase_if(unread_, is_it);
  return values_->contains(std::string(name));
}

void Request::require_all_read(std::string_view cause) const {
  if (unread_.empty()) return;
  const Option& option = unread_.front();
  const std::string name =
      option.name == "puzzle" ? "puzzle" : "--" + std::string(option.long_name());
  if (!cause.empty()) throw Error(fmt::format("{}, so it takes no {}", cause, name));
  if (!option.needs.empty()) throw Error(fmt::format("{} needs {}", name, option.needs));
  throw Error(fmt::format("this request has no use for {}{}; leave it out",
                          option.name == "puzzle" ? "a " : "", name));
}

const Json& Request::at(std::string_view name) const {
  reserve(name);
  return values_->at(std::string(name));
}

std::vector<std::string> Request::texts(std::string_view name) const {
  std::vector<std::string> texts;
  if (!has(name)) return texts;
  for (const Json& value : at(name)) {
    texts.push_back(value.is_string() ? value.get<std::string>() : json_line(value));
  }
  return texts;
}

std::optional<std::string> Request::text(std::string_view name) const {
  const std::vector<std::string> all = texts(name);
  for (const std::string& other : all) {
    if (other == all.front()) continue;
    throw Error(fmt::format("--{} takes one value, but was given {} and {}", name,
                            in_quotes(all.front()), in_quotes(other)));
  }
  return all.empty() ? std::nullopt : std::optional(all.front());
}

std::optional<std::int64_t> Request::integer(std::string_view name, std::int64_t least,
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

std::optional<int> Request::choice(std::string_view name,
                                   const std::vector<std::string_view>& words) const {
  return parsed(name, [&](std::string_view word) { return choose_word("value", word, words); });
}

std::optional<double> Request::timeout() const {
  const std::optional<std::string> given = text("timeout");
  if (!given) return std::nullopt;
  std::string rest = *given;
  const std::optional<double> seconds = take_decimal(rest);
  if (seconds > 0 && rest.empty()) return seconds;
  refuse("timeout", "a number of seconds above 0", *given);
}

std::optional<std::uint64_t> Request::seed() const {
  const std::optional<std::string> given = text("seed");
  if (!given) return std::nullopt;
  if (const auto number = to_number<std::uint64_t>(*given)) return number;
  refuse("seed", "a whole number from 0 to 2^64 - 1", *given);
}

Shard Request::shard() const {
  const std::string given = text("shard").value_or("1/1");
  const std::size_t slash = given.find('/');
  const auto part = to_number<int>(given.substr(0, slash));
  const auto parts = to_number<int>(slash == given.npos ? "" : given.substr(slash + 1));
  if (part && parts && *part >= 1 && *part <= *parts) return {*part - 1, *parts};
  refuse("shard", "I/N with I from 1 to N, such as 2/4", given);
}

Limits Request::limits(Limits outer, std::size_t times) const {
  outer.threads = static_cast<int>(integer("threads", 1, most_threads).value_or(outer.threads));
  if (const std::optional<double> seconds = timeout()) {
    const Limits::Clock::time_point deadline =
        Limits::seconds(*seconds * static_cast<double>(times)).deadline.value();
    outer.deadline = std::min(deadline, outer.deadline.value_or(deadline));
  }
  return outer;
}

ReadOptions Request::read_options(Purpose purpose, bool has_grid) const {
  ReadOptions options;
  options.purpose = purpose;
  options.kind = parsed("kind", parse_kind);
  options.piece = parsed("piece", [](std::string_view name) { return Piece(name); });
  options.wrap = parsed("wrap", parse_wrap);
  if (purpose != Purpose::route && has("closed")) options.closed = true;
  if (has("trail")) options.trail = true;
  parsed("size", [&](std::string_view size) {
    parse_size_option(size, options);
    return true;
  });
  if (!has_grid) return options;
  options.block_arrows = choice("arrows", {"jump", "blocked"}) == 1;
  options.blanks = texts("blank");
  options.holes = texts("hole");
  if (takes_ends_) {
    options.from = text("from").value_or("");
    options.to = text("to").value_or("");
  }
  return options;
}

// A stream, as libc++ has std::from_chars for a double only from version 20.
std::optional<double> take_decimal(std::string& text) {
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !std::isfinite(number)) return std::nullopt;
  text.assign(std::istreambuf_iterator<char>(stream), {});
  return number;
}

}  // namespace leaper::api
