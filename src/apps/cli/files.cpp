#include "apps/cli/files.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include "io/read/read.hpp"

namespace clew {

std::string readAll(const std::string& path, std::istream& standardInput) {
  std::ifstream file;
  if (path != "-") {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) file.open(path, std::ios::binary);
    if (!file.is_open()) throw InputError("", "Cannot read the file \"" + path + "\".");
  }
  std::istream& in = path == "-" ? standardInput : file;
  std::string text;
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()).gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(in.gcount()));
    if (text.size() > kLargestFile) throw InputError("", "The file is over the limit of 64 MB.");
  }
  if (text.empty()) throw InputError("", "The file \"" + path + "\" is empty.");
  return text;
}

void requireHelper(const Console& console, std::string_view format) {
  if (console.helper == nullptr)
    throw InputError(
        "format", "Only the page and `npx clew-maze` write this as ." + std::string(format) + ".");
}

std::string formatAskedFor(const Arguments& arguments,
                           const std::vector<std::pair<std::string, std::string>>& formats,
                           const std::vector<std::string>& pageOnly, const Console& console) {
  if (const std::optional<std::string> id = arguments.value("--format")) return *id;
  const std::string path = lowerCased(arguments.value("-o").value_or(""));
  for (const std::string& extension : pageOnly) {
    if (path.ends_with("." + extension))
      throw InputError("", "Only the page writes this as ." + extension + ".");
  }
  std::string found = formats.front().first;
  std::size_t longest = 0;
  for (const auto& [id, extension] : formats) {
    if (!path.ends_with("." + extension) || extension.size() <= longest) continue;
    found = id;
    longest = extension.size();
  }
  const std::string ending = std::filesystem::path(path).extension().string();
  if (longest == 0 && !ending.empty()) {
    *console.notices << "clew: No format ends in " << ending << ", so this is written as " << found
                     << " (." << formats.front().second << "). See --format.\n";
  }
  return found;
}

}  // namespace clew
