#include "apps/cli/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <utility>

#include "base/input_error.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

std::string causeOf(int error) {
  return std::generic_category().message(error != 0 ? error : EIO) + ".";
}

/// A hidden file beside the target. It is removed unless it is renamed, even on Ctrl-C.
class PartialFile {
 public:
  explicit PartialFile(const fs::path& target)
      : path_(target.parent_path() / ".clew-XXXXXX"), descriptor_(mkstemp(path_.data())) {
    if (descriptor_ < 0) return;
    unfinished() = path_.c_str();
    for (std::size_t i = 0; i < kSignals.size(); ++i) {
      before_[i] = std::signal(kSignals[i], removeAndDie);
      if (before_[i] == SIG_IGN) std::signal(kSignals[i], SIG_IGN);
    }
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() {
    if (descriptor_ < 0) return;
    close(descriptor_);
    unlink(path_.c_str());
    for (std::size_t i = 0; i < kSignals.size(); ++i) std::signal(kSignals[i], before_[i]);
  }

  bool exists() const { return descriptor_ >= 0; }
  const std::string& path() const { return path_; }

  /// False if it failed, with the cause in errno.
  bool replace(const fs::path& target) const {
    struct stat old{};
    if (stat(target.c_str(), &old) != 0) {
      const mode_t mask = umask(0);
      umask(mask);
      old.st_mode = 0666 & ~mask;
    }
    fchmod(descriptor_, old.st_mode & 0777);  // Some file systems have no permissions.
    return fsync(descriptor_) == 0 && std::rename(path_.c_str(), target.c_str()) == 0;
  }

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGXFSZ};

  static std::atomic<const char*>& unfinished() {
    static std::atomic<const char*> path;
    return path;
  }
  static void removeAndDie(int signal) {
    unlink(unfinished());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  std::string path_;
  int descriptor_;
  std::array<void (*)(int), kSignals.size()> before_{};
};

}  // namespace

OutputFile::OutputFile(std::string name, const Console& console)
    : name_(std::move(name)), console_(&console) {
  if (name_ == "-") return;
  if (name_.empty()) refuse(ENOENT);
  std::error_code error;
  const fs::file_status status = fs::status(name_, error);
  if (!fs::status_known(status)) refuse(error.value());
  if (fs::is_directory(status)) refuse(EISDIR);
  if (fs::exists(status) && access(name_.c_str(), W_OK) != 0) refuse(errno);
  if (fs::is_other(status) || name_.starts_with("/dev/std") || name_.starts_with("/dev/fd/"))
    return;

  target_ = fs::path(".") / name_;
  while (fs::is_symlink(target_, error))
    target_ = target_.parent_path() / fs::read_symlink(target_, error);
  if (const PartialFile trial(target_); !trial.exists()) refuse(errno);
}

void OutputFile::refuse(int cause) const {
  throw InputError("", "Cannot write the file \"" + name_ + "\": " + causeOf(cause));
}

void OutputFile::requireOtherThan(const std::string& input) const {
  std::error_code ignored;
  if (target_.empty() || !fs::equivalent(input == "-" ? "/dev/stdin" : input, target_, ignored))
    return;
  throw InputError("", "The output \"" + name_ +
                           "\" is the file that is being read, which would be lost. Give -o "
                           "another name.");
}

void OutputFile::writeStream(const fs::path& path,
                             const std::function<void(std::ostream&)>& contents) const {
  std::ofstream file(path, std::ios::binary);
  if (file) contents(file);
  if (file) file.close();
  if (!file) refuse(errno);
}

void OutputFile::write(const std::function<void(std::ostream&)>& contents) const {
  if (name_ == "-") {
    contents(*console_->out);
    return flushOutput(*console_);
  }
  if (target_.empty()) return writeStream(name_, contents);
  const PartialFile partial(target_);
  if (!partial.exists()) refuse(errno);
  writeStream(partial.path(), contents);
  if (!partial.replace(target_)) refuse(errno);
}

void flushOutput(const Console& console) {
  if (!console.out->flush())
    throw InputError("", "Cannot write to standard output: " + causeOf(errno));
}

}  // namespace clew
