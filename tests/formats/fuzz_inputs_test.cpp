#include <filesystem>
#include <fstream>

#include "fuzz/readers.hpp"
#include "support/catch.hpp"

TEST_CASE("the inputs that fuzzing starts from, and those that once showed a fault, pass") {
  int count = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(LEAPER_SOURCE_DIR "/tests/fuzz/inputs")) {
    if (!file.is_regular_file()) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
    INFO(file.path());
    CHECK_NOTHROW(leaper::fuzz::check_name(bytes.str()));
    for (const leaper::ReadOptions& options : leaper::fuzz::option_sets) {
      CHECK_NOTHROW(leaper::fuzz::check_file(bytes.str(), options));
    }
    ++count;
  }
  CHECK(count > 0);
}
