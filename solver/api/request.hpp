#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"
#include "leaper/limits.hpp"

#include "formats/json_value.hpp"

namespace leaper::api {

/// One option of a command: a key of a request, a flag of the program and a keyword in Python.
struct Option {
  /// The flag without its dashes. "output,o" also gives it a short form.
  std::string_view name;
  /// What its value is called in --help, which also gives its type. Empty is a switch; "N" and "S"
  /// are whole numbers; "a|b|c" lists the words; "FILE" is a puzzle, for Batch::read_puzzle.
  std::string_view value;
  std::string_view help;
  /// What it is of no use without, for the message that refuses it then: "--explain".
  std::string_view needs;

  std::string_view long_name() const { return name.substr(0, name.find(',')); }
  bool is_named(std::string_view word) const {
    return long_name() == word || name.ends_with("," + std::string(word));
  }
};

/// The options that a command was given, and under "puzzle" its input. A number may come as text,
/// as it does from a flag. A value that is bad throws an Error that names its option.
///
/// It notes which options are read, and one that is not is refused before any work begins. So a
/// handler reads an option just where it has an effect, and needs no check for the other cases.
class Request {
 public:
  /// `values` is an object, in whose keys "_" stands for "-". A null, or a switch that is false, is
  /// as if absent. Throws Error for a key that is not `known`, or a value of the wrong type.
  Request(Json values, const std::vector<Option>& known);

  /// This reads a switch, but not an option that has a value.
  bool has(std::string_view name) const;
  /// As has(), and a promise to read it later, with each puzzle.
  bool reserve(std::string_view name) const;
  /// Throws Error if an option has not been read. `cause` says why, where the option does not.
  void require_all_read(std::string_view cause = "") const;
  /// The value as it came. The request must have it.
  const Json& at(std::string_view name) const;
  /// Each value of an option that may be given more than once.
  std::vector<std::string> texts(std::string_view name) const;
  /// Throws Error if it was given two values.
  std::optional<std::string> text(std::string_view name) const;
  std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                      std::int64_t most) const;
  /// The index of the value in `words`.
  std::optional<int> choice(std::string_view name,
                            const std::vector<std::string_view>& words) const;
  /// What `parser` makes of the text. An Error from it gains the option's name.
  template <typename Parser>
  auto parsed(std::string_view name, Parser parser) const {
    const std::optional<std::string> given = text(name);
    try {
      return given ? std::optional(parser(*given)) : std::nullopt;
    } catch (const Error& error) {
      throw Error("--" + std::string(name) + ": " + error.what());
    }
  }

  std::optional<double> timeout() const;
  std::optional<std::uint64_t> seed() const;
  /// --shard I/N, where I counts from 1.
  Shard shard() const;
  /// `outer` with --threads, and with `times` the --timeout counted from now.
  Limits limits(Limits outer, std::size_t times = 1) const;
  /// The options that override a file, less those that only a grid has a use for if there is none.
  ReadOptions read_options(Purpose purpose, bool has_grid = true) const;

 private:
  std::shared_ptr<Json> values_;
  /// Whether the command has --from and --to for the ends of a path.
  bool takes_ends_;
  /// Empty, and so unchanging, before a second thread sees the request.
  mutable std::vector<Option> unread_;
};

/// The number at the front of `text`, which loses it.
std::optional<double> take_decimal(std::string& text);

}  // namespace leaper::api
