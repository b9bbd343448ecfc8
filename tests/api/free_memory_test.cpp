#include "api/free_memory.hpp"

#include <filesystem>
#include <fstream>
#include <map>

#include <unistd.h>

#include "support/catch.hpp"

namespace leaper::api {
namespace {

/// free_bytes() on a machine that has these files.
double free_bytes_with(const std::map<std::string, std::string>& files) {
  namespace fs = std::filesystem;
  const fs::path root = fs::temp_directory_path() / ("leaper-memory-" + std::to_string(getpid()));
  for (const auto& [name, text] : files) {
    fs::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  }
  const double bytes = free_bytes(root);
  fs::remove_all(root);
  return bytes;
}

TEST_CASE("free memory is the least room in any control group above the process") {
  std::map<std::string, std::string> files{
      {"proc/meminfo", "MemTotal: 99999 kB\nMemAvailable: 9000 kB\n"},
      {"proc/self/cgroup", "0::/jobs/job 7/step\n"},
      {"sys/fs/cgroup/jobs/job 7/step/memory.max", "max\n"},
      {"sys/fs/cgroup/other/memory.max", "1\n"}};
  CHECK(free_bytes_with(files) == 9000 * 1024);
  files["sys/fs/cgroup/memory.max"] = "8000\n";
  CHECK(free_bytes_with(files) == 8000);
  files["sys/fs/cgroup/jobs/job 7/memory.max"] = "5000\n";
  CHECK(free_bytes_with(files) == 5000);
  files["sys/fs/cgroup/jobs/memory.max"] = "7000\n";
  files["sys/fs/cgroup/jobs/memory.stat"] = "file 3500\nanon 3000\n";
  CHECK(free_bytes_with(files) == 4000);
}

TEST_CASE("free memory heeds the first version of control groups too") {
  CHECK(free_bytes_with({{"proc/self/cgroup", "5:cpu:/a\n4:memory:/slurm/job\n0::/\n"},
                         {"sys/fs/cgroup/memory/slurm/job/memory.limit_in_bytes", "6000\n"},
                         {"sys/fs/cgroup/memory/slurm/job/memory.stat", "total_rss 500\n"}}) ==
        5500);
}

}  // namespace
}  // namespace leaper::api
