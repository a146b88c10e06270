#include "features/inspect/overlay_json.hpp"

#include <cmath>
#include <set>

#include "features/inspect/gauge.hpp"
#include "features/inspect/narration.hpp"

namespace clew {
namespace {

/// In CSS pixels.
constexpr double kSmallestLabelledCell = 34;

std::set<Cell> cellsWithin(const Space& space, Box box) {
  constexpr double kSpacing = 0.5;  // No cell fits between points this close.
  const Point count = box.size * (1 / kSpacing);
  std::set<Cell> cells;
  for (int y = -1; y <= count.y + 1; ++y) {
    for (int x = -1; x <= count.x + 1; ++x) {
      cells.insert(cellUnder(space, box.origin + Point{x * kSpacing, y * kSpacing}));
    }
  }
  cells.erase(kNoCell);
  return cells;
}

}  // namespace

Json overlayJson(const Screen& screen, const Timeline& timeline, std::size_t index, Cell ofLine,
                 Cell chosen) {
  if (index >= screen.paneCount() || screen.picture(index).as<Picture::Tree>() != nullptr)
    return nullptr;
  const Pane& pane = timeline.pane(index);
  const Space& space = pane.maze().space();
  const Projection view = screen.projection(index);
  const Box viewport = screen.layout().viewports[index];
  const auto centre = [&](Cell cell) {
    if (cell == kNoCell) return Json();
    const Point point = view.toCanvas(centreOf(space, cell));
    return Json::array({static_cast<float>(point.x), static_cast<float>(point.y)});
  };
  Json json{{"clip", {viewport.origin.x, viewport.origin.y, viewport.size.x, viewport.size.y}},
            {"cellSize", view.smallerScale()},
            {"line", centre(ofLine)},
            {"chosen", centre(chosen)},
            {"labels", Json::array()}};
  if (!pane.isCarved() || view.smallerScale() < kSmallestLabelledCell * screen.layout().pixelRatio)
    return json;

  Gauge gauge(pane);
  const Spread* flood = screen.lens().viewOf(timeline, index).spread;
  for (const Cell cell : cellsWithin(space, view.toWorld(viewport))) {
    const Figures figures = flood == nullptr ? gauge.of(cell) : Figures{};
    std::optional<double> label = figures.label;
    if (flood != nullptr && flood->has(cell)) label = flood->depth(cell);
    if (!label || !pane.maze().isOpen(cell)) continue;
    Json entry = centre(cell);
    entry.push_back(figureText(*label));
    if (figures.f && figures.g && figures.h &&
        std::abs(*figures.g + *figures.h - *figures.f) < 0.02) {
      entry.push_back(figureText(*figures.g) + "+" + figureText(*figures.h));
    }
    json["labels"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace clew
