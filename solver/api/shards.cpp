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

/// A list of the results in a text that has one a line.
Json parse_results(const std::string& text) {
  Json results = Json::array();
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
    results.push_back(std::move(result));
  }
  return results;
}

}  // namespace

Sharding::Sharding(const Request& request, const Batch& batch, std::string method)
    : method_(std::move(method)) {
  if (request.has("shard")) shard_ = request.shard();
  const std::optional<std::string> merged = request.text("merge");
  if (!merged) return;
  if (shard_) throw Error("choose one of --shard and --merge");
  const auto& read = batch.frontend().read;
  results_ = std::make_shared<Json>(parse_results(read ? read(*merged) : *merged));
}

Answer Sharding::answer(const Task& task, const std::function<Answer()>& work,
                        const std::function<Answer(const std::vector<const Json*>&)>& merge) const {
  try {
    if (results_) return merge(results_of(task));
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

std::string Sharding::fingerprint(const Task& task) const {
  const std::string text =
      fmt::format("{} {} {}", version(), method_, write_puzzle(task.puzzle, Format::json));
  constexpr std::uint64_t ecma_polynomial = 0x42f0e1eba9ea3693;
  return fmt::format("{:016x}",
                     boost::crc<64, ecma_polynomial, 0, 0, false, false>(text.data(), text.size()));
}

std::vector<const Json*> Sharding::results_of(const Task& task) const {
  const std::string own = fingerprint(task);
  std::map<int, const Json*> by_index;
  int count = 0;
  for (const Json& result : *results_) {
    const Shard shard = Request({{"shard", result["shard"]}}, {shard_option}).shard();
    const std::string name = fmt::format("--merge: shard {}/{}", shard.index + 1, shard.count);
    if (result["task"] != own) {
      if (!task.alone) continue;
      throw Error(name + " is of another task: its puzzle, options or release differ");
    }
    if (count != 0 && count != shard.count) {
      throw Error(fmt::format("{} is among shards of {}", name, count));
    }
    count = shard.count;
    // A shard that was run again may have left an unfinished result too.
    const Json*& known = by_index[shard.index];
    if (known == nullptr || (*known)["status"] == "unknown") known = &result;
  }
  if (count == 0) throw Error("--merge: there is no result of this task");
  std::vector<const Json*> results;
  for (int index = 0; index < count; ++index) {
    const Json* result = by_index[index];
    if (result == nullptr || (*result)["status"] == "unknown") {
      throw Error(fmt::format("--merge: shard {}/{} is {}", index + 1, count,
                              result == nullptr ? "missing" : "unfinished"));
    }
    results.push_back(result);
  }
  return results;
}

}  // namespace leaper::api
