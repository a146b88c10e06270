#pragma once

#include <array>
#include <string>

#include "base/json.hpp"
#include "features/play/rules.hpp"
#include "scene/scene.hpp"

namespace clew {

/// All that a link to the Play tab holds. docs/play.md lists its fields.
struct GameSetup {
  enum Mode : std::uint8_t { ByHand, ByProgram, Ride };
  static constexpr std::array<std::string_view, 3> kModes{"hand", "program", "ride"};

  enum Help : std::uint8_t { NoHelp, Hint, Programmed };
  static constexpr std::array<std::string_view, 3> kHelps{"none", "hint", "program"};

  /// With one pane, whose solver is the one to race or to ride with.
  Scene scene;
  Rules rules = {};
  Mode mode = ByHand;
  bool firstPerson = false;
  bool racesSolver = false;
  /// A friend's run, as trailToText() gives it.
  std::string ghost = {};
  /// The help that the friend had, and termsOf() the game that they played.
  Help ghostsHelp = NoHelp;
  std::string ghostsTerms = {};
  std::string program = {};

  bool operator==(const GameSetup&) const = default;
};

/// Throws an InputError for what is wrong. `program` is packed, as in a link, and `source` is not.
GameSetup setupFromJson(const Json& json);
/// The scene's fields and then the game's, with `source`.
Json setupToJson(const GameSetup& setup);
/// It holds the program only if that is what plays.
std::string setupToLink(const GameSetup& setup);

/// A short name for a game's rules and view. Links hold it, so it must never change.
std::string termsOf(const GameSetup& setup, bool firstPerson);

/// Why a shape cannot be played by program, or nothing if it can.
std::string obstacleToPrograms(Shape shape);

}  // namespace clew
