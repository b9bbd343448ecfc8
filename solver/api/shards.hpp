#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/batch.hpp"

namespace leaper::api {

inline constexpr Option merge_option{"merge", "RESULTS",
                                     "do no work, but combine the JSON results of all the shards"};

/// A command's --shard and --merge. A shard's answer says which it is, and of which task: a
/// fingerprint of the release, the puzzle and all else that decides how the work is divided.
class Sharding {
 public:
  /// `method` is the command's name and the options that decide that. Throws Error for bad results.
  Sharding(const Request& request, const Batch& batch, std::string method);

  /// " in shard 2/4", or nothing.
  std::string scope() const;

  /// With --merge: what `merge` makes of the task's results, which are one for each shard, in
  /// order. Throws Error if any is missing, unfinished or of another task. Otherwise what `work`
  /// finds.
  Answer answer(const Task& task, const std::function<Answer()>& work,
                const std::function<Answer(const std::vector<const Json*>&)>& merge) const;

 private:
  std::string fingerprint(const Task& task) const;
  std::vector<const Json*> results_of(const Task& task) const;

  std::string method_;
  std::optional<Shard> shard_;
  /// For each task, the list of its results.
  using Results = std::map<std::string, Json>;
  std::shared_ptr<Results> results_;
};

}  // namespace leaper::api
