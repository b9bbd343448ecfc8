#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"

#include "api/command.hpp"
#include "api/request.hpp"

namespace leaper::cli {

using api::Answer;
using api::Option;

/// A flag that the command does not have.
class UnknownOption : public Error {
 public:
  explicit UnknownOption(std::string_view flag);

  /// Without the dashes.
  std::string name;
};

/// A command line as a request. Its "puzzle" lists the operands, and each FILE is a file's name.
class Arguments : public api::Request {
 public:
  /// `words` are what follows the command's name, and `options` all that they may give.
  Arguments(const std::vector<std::string>& words, const std::vector<Option>& options);

  /// Every file that the command may read.
  std::vector<std::string> inputs() const;
  /// A report is JSON.
  bool json() const { return has("json") || has("report"); }

 private:
  std::vector<std::string> file_options_{"puzzle"};
};

}  // namespace leaper::cli
