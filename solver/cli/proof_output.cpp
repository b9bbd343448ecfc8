#include "cli/proof_output.hpp"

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

#include "leaper/certificate.hpp"

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "cli/whole_file.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A whole formula and proof, under hidden names until their turn comes to be named.
class Certificate {
 public:
  explicit Certificate(const std::filesystem::path& folder) {
    static std::atomic<std::uint64_t> made{0};
    stem_ = (folder / fmt::format(".leaper-{}-{}", getpid(), made++)).string();
  }
  Certificate(const Certificate&) = delete;
  Certificate& operator=(const Certificate&) = delete;
  ~Certificate() {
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

/// A proof can grow for hours. In a file with no name, none of it is left if we are killed.
OwnedFile nameless_file(const std::filesystem::path& folder) {
  std::string name = (folder / ".leaper-XXXXXX").string();
  const int descriptor = mkstemp(name.data());
  std::FILE* file = descriptor < 0 ? nullptr : fdopen(descriptor, "w+b");
  if (file == nullptr) refuse_folder(folder, {errno, std::generic_category()});
  unlink(name.c_str());
  return {file, [](std::FILE* open) { return std::fclose(open); }};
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

/// Writes the certificate, or says why there is none.
std::optional<std::string> certify(const Answer& answer, const std::filesystem::path& folder,
                                   const Certificate& certificate, const Limits& limits) {
  if (answer.status != "unique" && answer.status != "none") {
    return R"(only "unique" and "none" have one)";
  }
  const std::vector<Path>& solutions = answer.solutions.value();
  const Path except = solutions.empty() ? Path() : solutions.front();
  std::optional<std::string> cnf;
  try {
    cnf = write_cnf(answer.puzzle, except, limits);
  } catch (const Error& too_large) {
    return too_large.what();
  }
  const OwnedFile drat = nameless_file(folder);
  if (!cnf || !write_refutation(answer.puzzle, except, drat.get(), limits)) {
    return "the formula was not refuted in time";
  }
  if (std::fflush(drat.get()) != 0 || std::ferror(drat.get()) != 0) {
    refuse_folder(folder, {errno, std::generic_category()});
  }
  write_whole_file(certificate.stem() + ".cnf", *cnf);
  write_whole_file(certificate.stem() + ".drat",
                   [&](std::FILE* file) { return copy_stream(drat.get(), file); });
  return std::nullopt;
}

}  // namespace

ProofOutput::ProofOutput(const Arguments& arguments) : arguments_(arguments) {
  const std::optional<std::string> folder = arguments.text("proof");
  if (!folder) return;
  if (folder->empty()) throw Error("--proof needs the name of a folder");
  folder_ = *folder;
  std::error_code failure;
  std::filesystem::create_directories(folder_, failure);
  if (failure) refuse_folder(folder_, failure);
  nameless_file(folder_);  // So that no work is wasted if nothing can be written.
}

std::function<void()> ProofOutput::prepare(Answer& answer) {
  if (folder_.empty()) return nullptr;
  using Seconds = std::chrono::duration<double>;
  const auto start = Limits::Clock::now();
  Limits limits = arguments_.limits(program_limits());
  if (limits.deadline) {
    *limits.deadline -= duration_cast<Limits::Clock::duration>(Seconds(answer.seconds));
  } else if (answer.alone && answer.has("reason")) {
    note(
        "a simple reason is no certificate, and the formula may take far longer to refute; "
        "Ctrl-C gives the verdict without a proof");
  }
  const auto certificate = std::make_shared<Certificate>(folder_);
  const std::optional<std::string> why_not = certify(answer, folder_, *certificate, limits);
  const Seconds in_all = Seconds(answer.seconds) + (Limits::Clock::now() - start);
  answer.seconds = Seconds(round<std::chrono::microseconds>(in_all)).count();

  return [this, &answer, certificate, why_not] {
    const std::string path = claim_path(answer.id);
    const std::string whose = answer.alone ? "" : answer.id + ": ";
    answer["proof"] = nullptr;
    if (why_not) return note(whose + "no proof was written: " + *why_not);
    certificate->rename(path, arguments_);
    answer["proof"] = {{"cnf", path + ".cnf"}, {"drat", path + ".drat"}};
    if (!arguments_.json()) note(fmt::format("{0}wrote {1}.cnf and {1}.drat", whose, path));
  };
}

std::string ProofOutput::claim_path(const std::string& id) {
  const std::string stem = file_stem(id);
  std::string name = stem;
  // Some file systems take no notice of letter case.
  for (int copy = 2; !claimed_.insert(lower_case(name)).second; ++copy) {
    name = fmt::format("{}~{}", stem, copy);
  }
  return (folder_ / name).string();
}

}  // namespace leaper::cli
