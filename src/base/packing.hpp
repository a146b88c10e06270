// How what no seed can rebuild travels in a link: zlib, and then Base64 in its form for URLs.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace clew {

/// A maze's bytes hold few repeats to find, and looking for them takes a hundred times as long.
enum class Repeats : std::uint8_t { Few, Many };

std::string packBytes(std::string_view bytes, Repeats repeats = Repeats::Few);
/// Throws an InputError that blames `field` if the text is not Base64 for URLs.
std::string fromBase64(std::string_view text, const std::string& field);

/// Unpacks only as much as is asked for, so a small text cannot make it fill the memory.
class Unpacker {
 public:
  /// Every InputError that it throws blames `field`.
  Unpacker(std::string_view text, std::string field);
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker();

  void read(std::span<std::uint8_t> bytes);
  /// All that is left, which must be no more than so many bytes. `excess` says what it would mean.
  std::string rest(std::size_t most, const std::string& excess);
  /// Throws "The <field> <cause>."
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  struct Stream;

  /// True if that was the end.
  bool pour(std::span<std::uint8_t> bytes);

  std::string field_;
  std::string packed_;
  std::unique_ptr<Stream> stream_;
};

}  // namespace clew
