#include "api/proofs.hpp"

#include <cstdio>
#include <cstdlib>
#include <new>

#include <nlohmann/json.hpp>

#include "leaper/certificate.hpp"

namespace leaper::api {
namespace {

/// A stream that writes to memory.
class MemoryFile {
 public:
  MemoryFile() : stream_(open_memstream(&bytes_, &size_)) {
    if (stream_ == nullptr) throw std::bad_alloc();
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() {
    std::fclose(stream_);
    std::free(bytes_);
  }

  std::FILE* stream() const { return stream_; }
  std::string text() const {
    if (std::fflush(stream_) != 0 || std::ferror(stream_) != 0) throw std::bad_alloc();
    return {bytes_, size_};
  }

 private:
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::FILE* stream_;
};

/// The formula, whose refutation is then in `drat`. Throws Error if there is none.
std::string certify(const Answer& answer, const Task& task, std::FILE* drat) {
  if (answer.status != "unique" && answer.status != "none") {
    throw Error(R"(only "unique" and "none" have one)");
  }
  const Path except = answer.status == "none" ? Path() : answer.solutions.value().front();
  std::optional<std::string> cnf = write_cnf(task.puzzle, except, task.limits);
  if (cnf && write_refutation(task.puzzle, except, drat, task.limits)) return std::move(*cnf);
  throw Error("the formula was not refuted in time");
}

}  // namespace

void add_proof(Answer& answer, const Task& task, const Batch& batch) {
  if (!task.limits.deadline && task.alone && answer.has("reason")) {
    batch.note(
        "a simple reason is no certificate, and the formula may take far longer to refute; "
        "Ctrl-C gives the verdict without a proof");
  }
  const auto& proof_file = batch.frontend().proof_file;
  const std::shared_ptr<std::FILE> file = proof_file ? proof_file() : nullptr;
  const MemoryFile memory;
  answer["proof"] = nullptr;
  try {
    std::string cnf = certify(answer, task, file ? file.get() : memory.stream());
    if (file) {
      answer.certificate = {std::move(cnf), file};
    } else {
      answer["proof"] = {{"cnf_text", std::move(cnf)}, {"drat_text", memory.text()}};
    }
  } catch (const Error& error) {
    answer.notes.push_back(std::string("no proof was written: ") + error.what());
  }
}

}  // namespace leaper::api
