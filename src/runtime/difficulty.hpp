// How hard a maze is, and the search for seeds that give one as hard as is wanted.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/json.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// The seed itself, and then with -2, -3 and so on.
std::string numberedSeed(const std::string& seed, int number);

struct Rating {
  /// The cost of the cheapest path.
  double length;
  /// The moves of the shortest path, plus five for each choice along it.
  U32 effort;
};
/// The pane must be carved. Nothing if there is no path.
std::optional<Rating> ratingOf(const Pane& pane);

/// With neither range, any maze will do.
struct Difficulty {
  struct Range {
    double least;
    double most;
  };

  /// From the fields `length` and `effort`, each as "40-60", "40-", "-60", 50 or [40, 60].
  static Difficulty fromJson(const Json& json);
  /// For "easy", "medium" or "hard": the efforts of that third of a scene's first mazes. It also
  /// takes "any".
  static Difficulty named(const Json& name, const Scene& scene);

  bool isAny() const { return !length && !effort; }

  std::optional<Range> length = {};
  std::optional<Range> effort = {};
};

/// A scene with one numbered seed after another, leaving out those whose first pane has a maze of
/// another difficulty.
class SeedRun {
 public:
  SeedRun(Scene scene, Difficulty difficulty, int first = 1)
      : scene_(std::move(scene)), difficulty_(difficulty), number_(first - 1) {}

  /// Throws an InputError if none fits within its limit.
  Scene next();
  /// Of the last seed that it gave.
  int number() const { return number_; }

 private:
  Scene scene_;
  Difficulty difficulty_;
  int number_;
};

/// Whether another seed could give another maze, or other ends.
bool dependsOnSeed(const Scene& scene);

}  // namespace clew
