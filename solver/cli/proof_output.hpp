#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>

#include "cli/arguments.hpp"

namespace leaper::cli {

inline constexpr Option proof_option{
    "proof", "DIR", "write ID.cnf and ID.drat there, by which others can check the verdict"};

/// Writes the certificates that `check --proof` asks for.
class ProofOutput {
 public:
  /// Makes the folder, if one was asked for, or throws Error. `arguments` must outlive this.
  explicit ProofOutput(const Arguments& arguments);

  /// Refutes the answer's formula in the time that its puzzle has left, on any thread. What it
  /// returns writes the files and names them in the answer, and is to be called in input order.
  std::function<void()> prepare(Answer& answer);

 private:
  /// A path, less its extension, that no earlier puzzle was given.
  std::string claim_path(const std::string& id);

  const Arguments& arguments_;
  std::filesystem::path folder_;
  std::set<std::string> claimed_;
};

}  // namespace leaper::cli
