#include "cli/proof_files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "cli/whole_file.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

/// A whole formula and proof, under hidden names until their turn comes to be named.
class HiddenFiles {
 public:
  explicit HiddenFiles(const std::filesystem::path& folder) {
    static std::atomic<std::uint64_t> made{0};
    stem_ = (folder / fmt::format(".leaper-{}-{}", getpid(), made++)).string();
  }
  HiddenFiles(const HiddenFiles&) = delete;
  HiddenFiles& operator=(const HiddenFiles&) = delete;
  ~HiddenFiles() {
    for (const char* extension : extensions) std::remove((stem_ + extension).c_str());
  }

  const std::string& stem() const { return stem_; }

  void rename(const std::string& stem, const Arguments& arguments) const {
    for (const char* extension : extensions) {
      require_not_an_input(arguments, stem + extension);
      require_writable(stem + extension);
    }
    for (const char* extension : extensions) {
      if (std::rename((stem_ + extension).c_str(), (stem + extension).c_str()) == 0) continue;
      throw Error(fmt::format("cannot write {}{}: {}", stem, extension,
                              std::generic_category().message(errno)));
    }
  }

 private:
  static constexpr std::array extensions{".cnf", ".drat"};

  std::string stem_;
};

[[noreturn]] void refuse_folder(const std::filesystem::path& folder, std::error_code cause) {
  throw Error(fmt::format("cannot write proofs in {}: {}", folder.string(), cause.message()));
}

bool copy_stream(std::FILE* from, std::FILE* to) {
  std::rewind(from);
  std::array<char, 1 << 16> buffer;
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), from)) {
    if (std::fwrite(buffer.data(), 1, size, to) != size) return false;
  }
  return std::ferror(from) == 0;
}

/// An id is any text. Its file must stay in the folder, be visible, and be no flag to a checker.
std::string file_stem(std::string_view id) {
  constexpr std::size_t longest = 200;
  constexpr std::string_view reserved = "/\\:*?\"<>|\x7f";
  std::string stem;
  for (const char c : id) {
    const bool starts_character = (c & 0xC0) != 0x80;
    if (stem.size() >= longest && starts_character) break;
    const bool unsafe = static_cast<unsigned char>(c) < ' ' || reserved.find(c) != reserved.npos ||
                        (stem.empty() && (c == '.' || c == '-'));
    stem += unsafe ? '_' : c;
  }
  return stem.empty() ? "puzzle" : stem;
}

}  // namespace

ProofFiles::ProofFiles(const Arguments& arguments) : arguments_(arguments) {
  const std::optional<std::string> folder = arguments.text("proof");
  if (!folder) return;
  if (folder->empty()) throw Error("--proof needs the name of a folder");
  folder_ = *folder;
  std::error_code failure;
  std::filesystem::create_directories(folder_, failure);
  if (failure) refuse_folder(folder_, failure);
  nameless_file();  // So that no work is wasted if nothing can be written.
}

std::shared_ptr<std::FILE> ProofFiles::nameless_file() const {
  std::string name = (folder_ / ".leaper-XXXXXX").string();
  const int descriptor = mkstemp(name.data());
  std::FILE* file = descriptor < 0 ? nullptr : fdopen(descriptor, "w+b");
  if (file == nullptr) refuse_folder(folder_, {errno, std::generic_category()});
  unlink(name.c_str());
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

std::function<void()> ProofFiles::prepare(Answer& answer) {
  const std::optional<api::Certificate> certificate = std::exchange(answer.certificate, {});
  if (!certificate) return nullptr;
  std::FILE* drat = certificate->drat.get();
  if (std::fflush(drat) != 0 || std::ferror(drat) != 0) {
    refuse_folder(folder_, {errno, std::generic_category()});
  }
  const auto files = std::make_shared<HiddenFiles>(folder_);
  write_whole_file(files->stem() + ".cnf", certificate->cnf);
  write_whole_file(files->stem() + ".drat",
                   [&](std::FILE* file) { return copy_stream(drat, file); });

  return [this, &answer, files] {
    const std::string path = claim_path(answer.id);
    files->rename(path, arguments_);
    answer["proof"] = {{"cnf", path + ".cnf"}, {"drat", path + ".drat"}};
    if (arguments_.json()) return;
    note(fmt::format("{0}wrote {1}.cnf and {1}.drat", answer.alone ? "" : answer.id + ": ", path));
  };
}

std::string ProofFiles::claim_path(const std::string& id) {
  const std::string stem = file_stem(id);
  std::string name = stem;
  // Some file systems take no notice of letter case.
  for (int copy = 2; !claimed_.insert(lower_case(name)).second; ++copy) {
    name = fmt::format("{}~{}", stem, copy);
  }
  return (folder_ / name).string();
}

}  // namespace leaper::cli
