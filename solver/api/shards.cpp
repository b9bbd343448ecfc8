#include "api/shards.hpp"

#include <map>
#include <sstream>
#include <utility>

#include <boost/crc.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "leaper/version.hpp"

#include "api/command.hpp"

namespace leaper::api {
namespace {

/// The results in a text that has one a line, as a list for each task.
std::map<std::string, Json> parse_results(const std::string& text) {
  std::map<std::string, Json> results;
  std::istringstream lines(text);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (line.find_first_not_of(" \t\r") == line.npos) continue;
    Json result = Json::parse(line, nullptr, false);
    const auto has_text = [&](const char* key) {
      return result.contains(key) && result[key].is_string();
    };
    if (!has_text("task") || !has_text("shard") || !has_text("status")) {
      throw Error(
          fmt::format("--merge: line {} is not a whole result of --shard and --json", number));
    }
    const std::string task = result["task"];
    results[task].push_back(std::move(result));
  }
  return results;
}

}  // namespace

Sharding::Sharding(const Request& request, const Batch& batch, std::string method)
    : method_(std::move(method)) {
  if (request.has("shard")) shard_ = request.shard();
  if (!request.has("merge")) return;
  if (shard_) throw Error("choose one of --shard and --merge");
  results_ = std::make_shared<Results>(parse_results(batch.read_text("merge")));
}

Answer Sharding::answer(const Task& task, const std::function<Answer()>& work,
                        const std::function<Answer(const std::vector<const Json*>&)>& merge) const {
  try {
    if (results_) return merge(results_of(task));
  } catch (const Error& error) {
    throw Error(std::string("--merge: ") + error.what());
  } catch (const Json::exception&) {
    throw Error("--merge: a result has been altered");
  }
  Answer answer = work();
  if (shard_) {
    answer["shard"] = fmt::format("{}/{}", shard_->index + 1, shard_->count);
    answer["task"] = fingerprint(task);
  }
  return answer;
}

std::string Sharding::scope() const {
  if (!shard_ || shard_->count == 1) return "";
  return fmt::format(" in shard {}/{}", shard_->index + 1, shard_->count);
}

std::string Sharding::fingerprint(const Task& task) const {
  const std::string text =
      fmt::format("{} {} {}", version(), method_, write_puzzle(task.puzzle, Format::json));
  constexpr std::uint64_t ecma_polynomial = 0x42f0e1eba9ea3693;
  return fmt::format("{:016x}",
                     boost::crc<64, ecma_polynomial, 0, 0, false, false>(text.data(), text.size()));
}

std::vector<const Json*> Sharding::results_of(const Task& task) const {
  const std::string own = fingerprint(task);
  const auto name_of = [](const Json& result) {
    return "shard " + result["shard"].get<std::string>();
  };
  for (auto other = results_->begin(); task.alone && other != results_->end(); ++other) {
    if (other->first == own) continue;
    throw Error(name_of(other->second[0]) +
                " is of another task: its puzzle, options or release differ");
  }
  if (!results_->contains(own)) throw Error("there is no result of this task");
  std::map<int, const Json*> by_index;
  int count = 0;
  for (const Json& result : results_->at(own)) {
    const Shard shard = Request({{"shard", result["shard"]}}, {shard_option}).shard();
    if (count != 0 && count != shard.count) {
      throw Error(fmt::format("{} is among shards of {}", name_of(result), count));
    }
    count = shard.count;
    // A shard that was run again may have left an unfinished result too.
    const Json*& known = by_index[shard.index];
    if (known == nullptr || (*known)["status"] == "unknown") known = &result;
  }
  std::vector<const Json*> results;
  for (int index = 0; index < count; ++index) {
    const Json* result = by_index[index];
    if (result == nullptr || (*result)["status"] == "unknown") {
      throw Error(fmt::format("shard {}/{} is {}", index + 1, count,
                              result == nullptr ? "missing" : "unfinished"));
    }
    results.push_back(result);
  }
  return results;
}

}  // namespace leaper::api
