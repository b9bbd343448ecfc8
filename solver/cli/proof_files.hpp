#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>

#include "cli/arguments.hpp"

namespace leaper::cli {

inline constexpr Option proof_flag{
    "proof", "DIR", "write ID.cnf and ID.drat there, by which others can check the verdict"};

/// Writes the certificates that `check --proof` asks for.
class ProofFiles {
 public:
  /// Makes the folder, if one was asked for, or throws Error. `arguments` must outlive this.
  explicit ProofFiles(const Arguments& arguments);

  /// A proof can grow for hours. In a file with no name, none of it is left if we are killed.
  std::shared_ptr<std::FILE> nameless_file() const;
  /// Writes the answer's certificate, on any thread. What it returns gives the files their names,
  /// in the folder and in the answer, and is to be called in input order.
  std::function<void()> prepare(Answer& answer);

 private:
  /// A path, less its extension, that no earlier puzzle was given.
  std::string claim_path(const std::string& id);

  const Arguments& arguments_;
  std::filesystem::path folder_;
  std::set<std::string> claimed_;
};

}  // namespace leaper::cli
