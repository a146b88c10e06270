#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "scene/scene.hpp"

namespace clew {

/// The seed itself, and then with -2, -3 and so on.
std::string numberedSeed(const std::string& seed, int number);

enum class Difficulty : std::uint8_t { Any, Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 4> kDifficulties{"any", "easy", "medium", "hard"};

/// The cells on the way to the goal, plus five for each choice along it. Nothing if there is no
/// way.
std::optional<U32> effortOf(const Scene& scene);

/// The mazes for a worksheet: a scene with its own seed, and then with "-2", "-3" and so on after
/// that. A difficulty keeps only those whose effort is in that third of the first few.
class SeedRun {
 public:
  SeedRun(Scene scene, Difficulty difficulty);

  /// Throws an InputError if no more of that difficulty can be found.
  Scene next();

 private:
  Scene sceneAt(int number) const;

  Scene scene_;
  Difficulty difficulty_;
  int tried_ = 0;
  U32 least_ = 0;
  U32 most_ = ~U32{0};
};

}  // namespace clew
