#include "api/free_memory.hpp"

#include <algorithm>
#include <fstream>
#include <optional>

#include <unistd.h>

namespace leaper::api {
namespace {

/// Where a version of Linux's control groups keeps what we need.
struct CgroupVersion {
  /// What stands before the group's path in /proc/self/cgroup.
  std::string_view controller;
  const char* mount;
  const char* limit_file;
  /// The line of memory.stat for what is in use and, unlike cached files, cannot be given back.
  const char* in_use;
};

constexpr CgroupVersion cgroup_versions[]{
    {"::", "/sys/fs/cgroup", "/memory.max", "anon"},
    {":memory:", "/sys/fs/cgroup/memory", "/memory.limit_in_bytes", "total_rss"}};

std::optional<double> number_after(const std::string& file, std::string_view key) {
  std::ifstream facts(file);
  double number = 0;
  for (std::string word; facts >> word;) {
    if (word == key && facts >> number) return number;
  }
  return std::nullopt;
}

/// "/user.slice/job.scope", or "" for the root.
std::string own_cgroup(const std::string& root, const CgroupVersion& version) {
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t at = line.find(std::string(version.controller) + '/');
    if (at != line.npos) return line.substr(at + version.controller.size());
  }
  return "";
}

}  // namespace

double free_bytes(const std::string& root) {
  double bytes =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (const auto kibibytes = number_after(root + "/proc/meminfo", "MemAvailable:")) {
    bytes = std::min(bytes, 1024 * *kibibytes);
  }
  for (const CgroupVersion& version : cgroup_versions) {
    for (std::string group = own_cgroup(root, version);; group.erase(group.rfind('/'))) {
      const std::string folder = std::string(root).append(version.mount).append(group);
      if (double limit = 0; std::ifstream(folder + version.limit_file) >> limit) {
        const double used = number_after(folder + "/memory.stat", version.in_use).value_or(0);
        bytes = std::min(bytes, std::max(limit - used, 0.0));
      }
      if (group.empty()) break;
    }
  }
  return bytes;
}

}  // namespace leaper::api
