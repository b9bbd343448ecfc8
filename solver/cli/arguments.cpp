#include "cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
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

Json request_of(const std::vector<po::option>& flags) {
  Json values = Json::object();
  for (const po::option& flag : flags) {
    Json& value = values[flag.string_key.empty() ? "puzzle" : flag.string_key];
    if (flag.value.empty()) {
      value = true;
    } else {
      value.push_back(flag.value.front());
    }
  }
  return values;
}

}  // namespace

UnknownOption::UnknownOption(std::string_view flag)
    : Error("unknown option " + in_quotes(flag)), name(trim(flag, "-")) {}

Arguments::Arguments(const api::Command& command, const std::vector<std::string>& words,
                     const std::vector<Option>& options)
    : Request(request_of(parse(words, options)), options), command_(&command) {}

}  // namespace leaper::cli
