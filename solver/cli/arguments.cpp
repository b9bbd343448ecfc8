#include "cli/arguments.hpp"

#include <algorithm>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

namespace po = boost::program_options;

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

/// Without this, a flag whose value was left out would take the next flag for it.
void require_value(const po::option& flag, const std::vector<Option>& options) {
  if (flag.original_tokens.size() < 2 || !flag.value.front().starts_with('-')) return;
  const std::string& value = flag.value.front();
  const std::string_view name = trim(std::string_view(value).substr(0, value.find('=')), "-");
  if (std::ranges::none_of(options, [&](const Option& option) { return option.is_named(name); }))
    return;
  throw Error(fmt::format(
      "--{0} needs a value, but the flag {1} follows it; if that is the value, write --{0}={1}",
      flag.string_key, value));
}

/// The --format that the name of -o's file stands for.
std::string format_of_file(const std::string& name, const std::vector<Option>& options) {
  const auto is_format = [](const Option& option) { return option.name == "format"; };
  const auto formats = split_fields(std::ranges::find_if(options, is_format)->value, '|');
  for (const std::string_view format : formats) {
    if (lower_case(name).ends_with(fmt::format(".{}", format))) return std::string(format);
  }
  throw Error(fmt::format("-o {} must end in one of .{}; to save text, use > FILE", in_quotes(name),
                          fmt::join(formats, ", .")));
}

Json request_of(const std::vector<std::string>& words, const std::vector<Option>& options) {
  Json values = Json::object();
  for (const po::option& flag : parse(words, options)) {
    require_value(flag, options);
    Json& value = values[flag.string_key.empty() ? "puzzle" : flag.string_key];
    if (flag.value.empty()) {
      value = true;
    } else {
      value.push_back(flag.value.front());
    }
    if (flag.string_key == "output")
      values["format"].push_back(format_of_file(flag.value.front(), options));
  }
  return values;
}

}  // namespace

UnknownOption::UnknownOption(std::string_view flag)
    : Error("unknown option " + in_quotes(flag)), name(trim(flag, "-")) {}

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<Option>& options)
    : Request(request_of(words, options), options) {
  for (const Option& option : options) {
    if (option.value == "FILE" || option.value == "RESULTS")
      file_options_.emplace_back(option.long_name());
  }
  reserve("json");
}

std::vector<std::string> Arguments::inputs() const {
  // From a copy, since to look at a name is not to use it.
  const Request copy = *this;
  std::vector<std::string> names{"-"};
  for (const std::string& option : file_options_) {
    for (std::string& name : copy.texts(option)) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace leaper::cli
