// What is given is used or refused: every option of every command either changes the answer to
// some request, or is refused.

#include <map>

#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "formats/strings.hpp"
#include "support/catch.hpp"

namespace leaper::api {
namespace {

/// It has an arrow, and many solutions.
constexpr const char* numbered_grid = "1 . . 5\n. . . .\n11 . >r1c2 .\n";
constexpr const char* unique_grid = "piece: wazir\n1 . .\n6 . .\n. . 9\n";

/// Requests on which each of the command's options can show its effect.
std::vector<Json> bases_of(std::string_view command) {
  if (command == "catalogue") return {Json::object()};
  if (command == "design") {
    return {{{"size", "4x4"}, {"seed", 1}},
            {{"size", "6x6"}, {"seed", 1}, {"random-arrows", 3}},
            {{"spell", "to be"}, {"seed", 1}}};
  }
  std::vector<Json> bases{{{"puzzle", unique_grid}}, {{"puzzle", numbered_grid}}};
  if (command == "route") {
    bases.push_back({{"puzzle", R"({"piece":"W","size":"1x3","blinking":{"r1c2":"1110"}})"}});
    for (Json& base : bases) base.update({{"from", "r1c1"}, {"to", "r1c3"}});
  }
  if (command == "convert") bases.push_back({{"puzzle", "1 .\n. 1\n"}});
  if (command == "verify") {
    for (Json& base : bases) base["answer"] = "r1c1 r1c2 r1c3 r2c3 r2c2 r2c1 r3c1 r3c2 r3c3";
  }
  if (command == "book") {
    bases[1] = {{"puzzle", std::string(unique_grid) + "===\n1 >r1c4 # .\n"}};
    for (Json& base : bases) base["format"] = "html";
  }
  return bases;
}

/// By what --help calls the value. An option of a new kind must at least refuse or show "?".
std::vector<Json> samples_of(const Option& option) {
  static const std::map<std::string_view, std::vector<Json>> samples{
      {"", {true}},
      {"N", {2, 14}},
      {"S", {2}},
      {"CELL", {"r2c1"}},
      {"I/N", {"2/2"}},
      {"PIECE", {"ferz"}},
      {"MARKER", {"1", "."}},
      {"ROWSxCOLUMNS", {"5x5"}},
      {"FILE", {"1 2 .\n. . .\n. . .\n"}}};
  if (const auto known = samples.find(option.value); known != samples.end()) return known->second;
  if (!contains(option.value, '|')) return {"?"};
  const std::vector<std::string_view> words = split_fields(option.value, '|');
  return {words.begin(), words.end()};
}

/// All that a caller sees, but for the time taken.
std::string outcome(const Command& command, const Json& values) try {
  std::string seen;
  Frontend frontend{.limits = [] { return Limits{.work = 2'000'000}; }};
  frontend.on_note = [&](const std::string& line) { seen += line; };
  frontend.on_answer = [&](Answer& answer) {
    answer.seconds = 0;
    return [&] { write_json(answer, [&](std::string_view part) { seen += part; }); };
  };
  run(command, Request(values, all_options(command)), frontend);
  return seen;
} catch (const Error& error) {
  return std::string("refused: ") + error.what();
}

std::vector<std::string> ignored_options(const Command& command) {
  std::vector<std::pair<Json, std::string>> bases;
  for (const Json& base : bases_of(command.name)) {
    bases.emplace_back(base, outcome(command, base));
    INFO(command.name << ' ' << bases.back().second);
    REQUIRE(!bases.back().second.starts_with("refused"));
  }
  const auto has_effect = [&](const Option& option) {
    // These two choose only how the same answer is found, so a bad value must do.
    const bool is_silent = option.name == "threads" || option.name == "method";
    for (const Json& sample : is_silent ? std::vector<Json>{"?"} : samples_of(option)) {
      for (auto [request, plain] : bases) {
        request[std::string(option.long_name())] = sample;
        if (outcome(command, request) != plain) return true;
      }
    }
    return false;
  };
  std::vector<std::string> ignored;
  for (const Option& option : all_options(command)) {
    if (!has_effect(option)) ignored.emplace_back(option.long_name());
  }
  return ignored;
}

TEST_CASE("every option of every command is used or refused") {
  for (const Command& command : commands()) {
    const std::vector<std::string> ignored = ignored_options(command);
    CAPTURE(command.name, ignored);
    CHECK(ignored.empty());
  }
}

TEST_CASE("an option that is not read is refused, and one that is read and dropped is found") {
  Command faulty = solve_command();
  faulty.options.push_back({"unread"});
  faulty.options.push_back({"dropped", "N"});
  faulty.handler = [](const Request& request, Batch& batch) {
    request.integer("dropped", 0, 100);
    solve_command().handler(request, batch);
  };
  CHECK(outcome(faulty, {{"puzzle", unique_grid}, {"unread", true}}) ==
        "refused: this request has no use for --unread; leave it out");
  CHECK(ignored_options(faulty) == std::vector<std::string>{"dropped"});
}

TEST_CASE("no option lets the last of two values win") {
  for (const Command& command : commands()) {
    for (const Option& option : all_options(command)) {
      if (!contains(option.value, '|')) continue;
      const std::vector<Json> words = samples_of(option);
      Json request = bases_of(command.name).front();
      Json& value = request[std::string(option.long_name())] = Json::array({words[0], words[1]});
      const std::string of_both = outcome(command, request);
      value = words[1];
      INFO(command.name << " --" << option.name);
      CHECK((of_both.starts_with("refused") || of_both != outcome(command, request)));
    }
  }
}

}  // namespace
}  // namespace leaper::api
