#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/limits.hpp"

namespace leaper::cli {

struct Option {
  /// Without the dashes. "output,o" also gives it a short form.
  std::string_view name;
  /// What its value is called in --help: "N", "FILE", "a|b|c". Empty for a switch.
  std::string_view value;
  std::string_view help;

  std::string_view long_name() const { return name.substr(0, name.find(',')); }
  bool is_named(std::string_view word) const {
    return long_name() == word || name.ends_with("," + std::string(word));
  }
};

/// A flag that the command does not have.
class UnknownOption : public Error {
 public:
  explicit UnknownOption(std::string_view flag);

  /// Without the dashes.
  std::string name;
};

/// A command's parsed command line. A value that is bad throws an Error that names its flag.
class Arguments {
 public:
  Arguments(const std::vector<std::string>& words, const std::vector<Option>& options);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view name) const { return values_.contains(name); }
  /// The last value given.
  std::optional<std::string> text(std::string_view name) const;
  std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                      std::int64_t most) const;
  /// The index of the value in `words`.
  std::optional<int> choice(std::string_view name,
                            const std::vector<std::string_view>& words) const;

  bool json() const { return has("json"); }
  std::optional<double> timeout() const;
  int threads() const;
  std::optional<std::uint64_t> seed() const;
  /// --shard I/N, where I counts from 1.
  Shard shard() const;
  /// The flags that override a file.
  ReadOptions read_options(Purpose purpose) const;

 private:
  std::vector<std::string> all(std::string_view name) const;

  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// Reads a flag's value with `parser`, and names the flag in any Error.
template <typename Parser>
auto parsed(const Arguments& arguments, std::string_view name, Parser parser) {
  const std::optional<std::string> text = arguments.text(name);
  try {
    return text ? std::optional(parser(*text)) : std::nullopt;
  } catch (const Error& error) {
    throw Error("--" + std::string(name) + ": " + error.what());
  }
}

inline constexpr Option shard_option{"shard", "I/N", "do only part I of N disjoint parts"};

}  // namespace leaper::cli
