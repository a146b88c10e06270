#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <string>

#include "apps/cli/commands.hpp"

namespace clew {

/// Where the command writes: a file, or for "-" standard output. A file is written under another
/// name and renamed into place, so an interrupted or failed run leaves the old one as it was.
class OutputFile {
 public:
  /// Throws an InputError that names the cause if it could not be written. It changes nothing.
  OutputFile(std::string name, const Console& console);
  /// The one that -o names.
  OutputFile(const Arguments& arguments, const Console& console)
      : OutputFile(arguments.value("-o").value_or("-"), console) {}

  /// False for standard output, a device or a pipe.
  bool isFile() const { return !target_.empty(); }
  /// Throws an InputError if it is the file that the command reads.
  void requireOtherThan(const std::string& input) const;
  void write(const std::function<void(std::ostream&)>& contents) const;

 private:
  [[noreturn]] void refuse(int cause) const;
  void writeStream(const std::filesystem::path& path,
                   const std::function<void(std::ostream&)>& contents) const;

  std::string name_;
  const Console* console_;
  /// The file to replace, past any symbolic links. Empty for a device or a pipe.
  std::filesystem::path target_;
};

/// Throws an InputError if anything that was sent to standard output failed to arrive.
void flushOutput(const Console& console);

}  // namespace clew
