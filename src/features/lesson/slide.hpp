// A lesson is a title and slides. docs/lessons.md describes its JSON.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew::lesson {

/// What a slide asks. Only a multiple choice has its answer written down.
struct Ask {
  enum Kind : std::uint8_t { Next, Order, Number, Frontier, Choice, Walls, Code };
  static constexpr std::array<std::string_view, 7> kKinds{"next",   "order", "number", "frontier",
                                                          "choice", "walls", "code"};
  /// The first three are of the slide's first pointer, and the others of the whole run.
  enum Quantity : std::uint8_t { G, H, F, Expanded, Length, DeadEnds, Passages };
  static constexpr std::array<std::string_view, 7> kQuantities{
      "g", "h", "f", "expanded", "length", "dead-ends", "passages"};
  /// How a solver is to lose: by its path, or by expanding more cells than another pane's.
  enum Loss : std::uint8_t { Dearer, Slower };
  static constexpr std::array<std::string_view, 2> kLosses{"path", "work"};
  static constexpr int kMostSteps = 10;

  Kind kind = Next;
  std::size_t pane = 0;
  /// The cells of an order, or the steps before a frontier.
  int count = 1;
  Quantity quantity = G;
  Loss loss = Dearer;
  std::vector<std::string> choices = {};
  std::size_t right = 0;
};

struct Slide {
  Scene scene;
  Step step = 0;
  /// It plays as far as this, once any question has been answered.
  std::optional<Step> until = {};
  /// The zoom, the centre's x and y, and perhaps a solid's yaw and pitch. Empty if it is fitted.
  std::vector<double> camera = {};
  /// Whether the inspector is open.
  bool explains = false;
  std::string caption = {};
  /// Shown once the question has been answered.
  std::string after = {};
  std::vector<Place> pointers = {};
  std::optional<Ask> ask = {};
};

inline constexpr std::size_t kMostSlides = 100;

/// Throws an InputError for what is wrong.
Slide slideFromJson(const Json& json);
Json slideToJson(const Slide& slide);

/// A lesson as Clew writes it. A damaged slide is kept as it is, with a `fault` that names it. For
/// any other damage it throws an InputError.
Json checkedLesson(const Json& json);
/// For a link's field `lesson`.
std::string packedLesson(const Json& lesson);
Json unpackedLesson(const std::string& text);

}  // namespace clew::lesson
