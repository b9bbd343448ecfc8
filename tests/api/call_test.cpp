#include <sstream>

#include <nlohmann/json.hpp>

#include "leaper/api.hpp"
#include "leaper/error.hpp"

#include "support/catch.hpp"

namespace leaper {
namespace {

using nlohmann::json;

constexpr const char* one_solution = "piece: wazir\n1 . .\n6 . .\n. . 9\n";
constexpr const char* two_solutions = "1 . 4\n6 . .\n";

std::vector<json> answers_to(const json& request, const Limits& limits = {}) {
  std::istringstream lines(call(request.dump(), limits));
  std::vector<json> answers;
  for (std::string line; std::getline(lines, line);) answers.push_back(json::parse(line));
  return answers;
}

json answer_to(const json& request, const Limits& limits = {}) {
  const std::vector<json> answers = answers_to(request, limits);
  REQUIRE(answers.size() == 1);
  return answers.front();
}

std::vector<json> events_of(const json& request) {
  std::vector<json> events;
  const std::string kept = call(
      request.dump(), {}, [&](std::string_view event) { events.push_back(json::parse(event)); });
  CHECK(kept.empty() == request.contains("stream"));
  return events;
}

std::string refusal_of(const std::string& request) {
  try {
    return "no refusal: " + call(request);
  } catch (const Error& error) {
    return error.what();
  }
}

TEST_CASE("a request gets the answer that the program prints") {
  const json answer = answer_to({{"command", "check"}, {"puzzle", one_solution}});
  CHECK(answer["status"] == "unique");
  CHECK(answer["piece"] == "wazir");
  CHECK(answer["solutions"] == json::parse(R"([["1 2 3","6 5 4","7 8 9"]])"));
  CHECK(answer["seconds"] > 0);
}

TEST_CASE("a puzzle may be a text, its own JSON or a named file") {
  const json own = json::parse(R"({"piece":"wazir","grid":["1 .",". 3"]})");
  const std::vector<int> utf16{0xff, 0xfe, '1', 0, ' ', 0, '.', 0, '\n', 0};
  CHECK(answer_to({{"command", "count"}, {"puzzle", own}})["count"] == "2");
  CHECK(answer_to({{"command", "count"}, {"puzzle", {{"bytes", utf16}}}})["count"] == "1");
  const json file{{"name", "a/monday.txt"}, {"text", two_solutions}};
  CHECK(answer_to({{"command", "count"}, {"puzzle", file}})["id"] == "monday");
  // A text is never the name of a file.
  const std::string path = LEAPER_SOURCE_DIR "/puzzles/ali-baba.txt";
  CHECK(answer_to({{"command", "check"}, {"puzzle", path}})["status"] == "error");
}

TEST_CASE("the defaults are those of the program") {
  const json route = answer_to(
      {{"command", "route"}, {"from", "a1"}, {"to", "b2"}, {"count_routes", true}, {"map", false}});
  CHECK(route["id"] == "8x8");
  CHECK(route["moves"] == 4);
  CHECK(route["routes"] == "10");
  CHECK(!route.contains("distances"));
  CHECK(answer_to({{"command", "count"}, {"size", "3x4"}})["piece"] == "knight");
  CHECK(answer_to({{"command", "check"}, {"size", "2x2"}, {"piece", nullptr}})["piece"] == "king");
}

TEST_CASE("a bad puzzle is one answer of its batch") {
  const std::string batch = std::string(one_solution) + "===\n1 1\n===\n" + two_solutions;
  const auto answers = answers_to({{"command", "check"}, {"puzzle", batch}, {"threads", 2}});
  REQUIRE(answers.size() == 3);
  CHECK(answers[0]["status"] == "unique");
  CHECK(answers[1]["error"].get<std::string>().starts_with("puzzle:6: "));
  CHECK(answers[2]["status"] == "multiple");
}

TEST_CASE("a bad request is refused with its cause") {
  const std::vector<std::pair<std::string, std::string>> causes{
      {"[]", "must be a JSON object"},
      {std::string(100'000, '['), "nests too deeply"},
      {"{}", "\"command\""},
      {R"({"command":"chek"})", "did you mean 'check'"},
      {R"({"command":"check"})", "there is no puzzle"},
      {R"({"command":"check","explian":true})", "did you mean 'explain'"},
      {R"({"command":"check","explain":1})", "--explain takes true or false"},
      {R"({"command":"check","puzzle":{"text":7}})", "must be strings"},
      {R"({"command":"check","stream":true})", "needs a handler"},
      {R"({"command":"solve","limit":1.5})", "--limit takes a whole number"},
      {R"({"command":"solve","limit":{}})", "--limit takes N"},
      {R"({"command":"tour","timeout":-1})", "--timeout takes"}};
  for (const auto& [request, cause] : causes) {
    const std::string refusal = refusal_of(request);
    INFO(refusal);
    CHECK(refusal.find(cause) != std::string::npos);
  }
}

TEST_CASE("notes, solutions and answers come as events") {
  const auto noted = events_of({{"command", "check"}, {"puzzle", two_solutions}});
  CHECK(noted.at(0)["text"] == "no piece was named, so it is the king (see --piece)");

  const auto listed = events_of({{"command", "solve"},
                                 {"puzzle", two_solutions},
                                 {"piece", "king"},
                                 {"all", true},
                                 {"stream", true}});
  REQUIRE(listed.size() == 3);
  CHECK(listed[0]["solution"] != listed[1]["solution"]);
  CHECK(listed[2]["answer"]["found"] == 2);

  const auto made = events_of(
      {{"command", "design"}, {"size", "4x4"}, {"count", 2}, {"seed", 1}, {"stream", true}});
  REQUIRE(made.size() == 2);
  CHECK(answer_to({{"command", "check"}, {"puzzle", made[1]["answer"]}})["status"] == "unique");
}

TEST_CASE("the caller's limits hold") {
  std::stop_source stopped;
  stopped.request_stop();
  const json endless{{"command", "solve"}, {"size", "8x8"}, {"all", true}, {"timeout", 600}};
  CHECK(answer_to(endless, {.work = 10'000})["status"] == "unknown");
  CHECK(answer_to(endless, Limits::seconds(0))["status"] == "unknown");
  CHECK(answer_to({{"command", "design"}}, {.stop = stopped.get_token()})["status"] == "unknown");
}

TEST_CASE("a path longer than one write is whole") {
  const json tour = answer_to({{"command", "tour"}, {"size", "120x120"}, {"from", "r1c1"}});
  CHECK(tour["path"].size() == 14'400);
  CHECK(tour["path"][0] == "r1c1");
}

TEST_CASE("statistics are given only when asked for") {
  json request{{"command", "route"}, {"from", "a1"}, {"to", "h8"}, {"method", "bfs"}};
  CHECK(!answer_to(request).contains("stats"));
  request["stats"] = true;
  CHECK(answer_to(request)["stats"]["cells_visited"] > 0);
}

}  // namespace
}  // namespace leaper
