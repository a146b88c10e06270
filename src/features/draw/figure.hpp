// Tells a figure from the paper that it is drawn on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "space/shape.hpp"

namespace clew {

struct FigureSettings {
  /// How far from the paper's colour a pixel must be to count, from 1 to 255.
  std::optional<int> threshold = {};
  bool invert = false;
  /// Whether all that the figure encloses is part of it.
  std::optional<bool> fillInside = {};
};

struct PictureFigure {
  /// What is not given is chosen to suit the picture. `rgba` has four bytes a pixel. Throws an
  /// InputError if it is empty.
  PictureFigure(Size pictureSize, std::span<const std::uint8_t> rgba,
                const FigureSettings& settings);

  Size size;
  /// 1 for each pixel that is in it.
  std::vector<std::uint8_t> mask;
  /// As they were given or chosen.
  int threshold;
  bool fillInside;
};

}  // namespace clew
