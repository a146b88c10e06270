#include "io/read/parsed_maze.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/read/lines.hpp"
#include "maze/tiles.hpp"
#include "space/compass.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// A cell for start or goal, and what made it so.
struct Choice {
  Cell cell;
  std::string reason;
};

Drawing drawingOf(const ParsedMaze& parsed) {
  const auto [width, height] = parsed.size;
  if (!parsed.asLines) {
    Drawing drawing(Shape::Tile, parsed.size);
    for (Cell tile = 0; tile < parsed.tiles.size(); ++tile)
      drawing.setTile(tile, parsed.tiles[tile]);
    return drawing;
  }
  Drawing drawing(Shape::Square, {width / 2, height / 2});
  const Space& space = drawing.space();
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const auto [x, y] = placeAsTile(space.placeOf(cell));
    if (space.ports(cell).has(kEast)) drawing.setWall(cell, kEast, parsed.isRock(x + 1, y));
    if (space.ports(cell).has(kSouth)) drawing.setWall(cell, kSouth, parsed.isRock(x, y + 1));
  }
  return drawing;
}

class EndChooser {
 public:
  EndChooser(ParsedMaze& parsed, const Drawing& drawing)
      : parsed_(&parsed), drawing_(&drawing), space_(&drawing.space()) {}

  Cell cellOf(Place tile) const {
    return space_->cellAt(parsed_->asLines ? placeAsCell(tile) : tile);
  }
  std::string textOf(Cell cell) const { return placeText(space_->placeOf(cell)); }

  std::pair<Choice, Choice> choose(const Corrections& corrections) {
    std::vector<Choice> starts = given(corrections.start, "start", parsed_->starts);
    std::vector<Choice> goals = given(corrections.goal, "goal", parsed_->goals);
    if (starts.size() > 1) {
      refuseFile("There are two starts: " + parsed_->starts[0].name + " at " +
                 parsed_->starts[0].where + " and " + parsed_->starts[1].name + " at " +
                 parsed_->starts[1].where + ". Remove one, or give the start yourself.");
    }
    if (starts.empty()) starts = inGaps(goals);
    if (starts.empty()) starts = {fallBack("start", goals)};
    starts.resize(1);
    if (goals.empty()) goals = inGaps(starts);
    if (goals.empty()) goals = {fallBack("goal", starts)};
    return {starts[0], nearest(starts[0].cell, goals)};
  }

 private:
  std::vector<Choice> given(const std::optional<std::string>& text, const std::string& name,
                            const std::vector<ParsedMaze::Marker>& markers) const {
    std::vector<Choice> choices;
    if (text) {
      const Cell cell = space_->cellAt(placeFromText(*text, name, space_->shape(), space_->size()));
      if (!drawing_->isFloor(cell))
        throw InputError(name, "The " + name + ", " + textOf(cell) + ", is on a wall.");
      return {{cell, ""}};
    }
    for (const ParsedMaze::Marker& marker : markers) {
      if (!drawing_->isFloor(cellOf(marker.tile)))
        refuseFile("The " + name + " at " + marker.where + " is on a wall.");
      choices.push_back({cellOf(marker.tile), marker.name + " "});
    }
    return choices;
  }

  /// One for each gap in a side, unless most of that side is missing.
  std::vector<Choice> gapsIn(Direction side) const {
    const bool level = side == kNorth || side == kSouth;
    const auto [width, height] = parsed_->size;
    const std::uint32_t stride = parsed_->asLines ? 2 : 1;
    const std::uint32_t length = level ? width : height;
    const std::uint32_t fixed = side == kNorth || side == kWest ? 0 : (level ? height : width) - 1;
    std::vector<Choice> gaps;
    std::uint32_t open = 0;
    bool wasOpen = false;
    for (std::uint32_t i = stride - 1; i < length; i += stride) {
      const Place tile = level ? Place{i, fixed} : Place{fixed, i};
      const bool isOpen = !parsed_->isRock(tile.x, tile.y);
      if (isOpen && !wasOpen) gaps.push_back({cellOf(tile), "in the gap "});
      open += isOpen ? 1 : 0;
      wasOpen = isOpen;
    }
    return open <= std::max(1U, length / stride / 3) ? gaps : std::vector<Choice>();
  }

  /// The gaps that are not taken, in the first side that has any.
  std::vector<Choice> inGaps(const std::vector<Choice>& taken) const {
    if (!parsed_->hasGaps) return {};
    // A goal is looked for at the bottom first, since the top may have more than its one entrance.
    const bool fromTop = taken.empty() || space_->placeOf(taken[0].cell).y > 0;
    for (const Direction side :
         {fromTop ? kNorth : kSouth, fromTop ? kSouth : kNorth, kWest, kEast}) {
      std::vector<Choice> gaps = gapsIn(side);
      std::erase_if(gaps, [&](const Choice& gap) {
        const bool isMarked = !taken.empty() && taken[0].reason != gap.reason && !parsed_->asLines;
        return !taken.empty() && space_->distance(gap.cell, taken[0].cell) <= (isMarked ? 1U : 0U);
      });
      if (!gaps.empty()) return gaps;
    }
    return {};
  }

  Choice fallBack(const std::string& name, const std::vector<Choice>& taken) {
    Cell first = 0;
    Cell last = space_->cellCount() - 1;
    while (first < last && !drawing_->isFloor(first)) ++first;
    while (first < last && !drawing_->isFloor(last)) --last;
    if (!drawing_->isFloor(first)) refuseFile("The maze is all wall, with no floor.");
    const bool usual = taken.empty() || taken[0].cell != (name == "start" ? first : last);
    const bool takesFirst = (name == "start") == usual;
    parsed_->notices.push_back("No " + name + " is marked, so it is the " +
                               (takesFirst ? "first" : "last") + " open cell.");
    return {takesFirst ? first : last, ""};
  }

  Choice nearest(Cell start, const std::vector<Choice>& goals) {
    if (goals.size() == 1) return goals[0];
    parsed_->notices.push_back("There are " + withCommas(goals.size()) +
                               " goals, and the nearest counts.");
    std::vector<bool> isGoal(space_->cellCount());
    std::vector<bool> reached(space_->cellCount());
    for (const Choice& goal : goals) isGoal[goal.cell] = true;
    std::vector<Cell> queue{start};
    reached[start] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      if (isGoal[queue[i]]) return *std::ranges::find(goals, queue[i], &Choice::cell);
      for (const Direction dir : drawing_->passages(queue[i])) {
        const Cell next = space_->neighbour(queue[i], dir);
        if (!reached[next]) queue.push_back(next);
        reached[next] = true;
      }
    }
    return goals[0];
  }

  ParsedMaze* parsed_;
  const Drawing* drawing_;
  const Space* space_;
};

std::vector<Cell> piecesOf(const std::vector<Place>& tiles, const EndChooser& chooser,
                           std::size_t most) {
  std::vector<Cell> cells;
  cells.reserve(tiles.size());
  for (const Place tile : tiles) cells.push_back(chooser.cellOf(tile));
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  cells.resize(std::min(cells.size(), most));
  return cells;
}

}  // namespace

void checkTracedSize(std::size_t width, std::size_t height, bool asLines) {
  const std::uint64_t columns = asLines ? width / 2 : width;
  const std::uint64_t rows = asLines ? height / 2 : height;
  if (columns * rows == 0) refuseFile("The maze has no cells.");
  if (columns * rows <= kMaxCells) return;
  refuseFile("The maze is " + withCommas(columns) + " x " + withCommas(rows) +
             ", which is past the limit of " + withCommas(kMaxCells) + " cells (4096 x 4096).");
}

ParsedMaze::ParsedMaze(std::size_t width, std::size_t height, bool drawnAsLines)
    : size{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)},
      asLines(drawnAsLines) {
  checkTracedSize(width, height, asLines);
  tiles.resize(width * height);
}

Traced finishParsing(ParsedMaze& parsed, const Corrections& corrections) {
  const auto [width, height] = parsed.size;
  parsed.asLines = corrections.asLines.value_or(parsed.asLines);
  if (parsed.asLines && (width % 2 == 0 || height % 2 == 0)) {
    throw InputError(
        "as",
        "These " + std::to_string(width) + " x " + std::to_string(height) +
            " tiles cannot be cells with walls between them, which needs an odd number each way.");
  }
  checkTracedSize(width, height, parsed.asLines);

  Drawing drawing = drawingOf(parsed);
  EndChooser chooser(parsed, drawing);
  const auto [start, goal] = chooser.choose(corrections);
  drawing.coins = piecesOf(parsed.coins, chooser, Drawing::kMostCoins);
  drawing.enemies = piecesOf(parsed.enemies, chooser, Drawing::kMostEnemies);

  const Size size = drawing.space().size();
  std::string understood = std::to_string(size.width) + " x " + std::to_string(size.height) +
                           (parsed.asLines ? " cells" : " tiles") + " from " + parsed.source;
  if (!parsed.wall.empty()) understood += ", " + parsed.wall + " is wall";
  understood += ", start " + start.reason + "at " + chooser.textOf(start.cell) + ", goal " +
                goal.reason + "at " + chooser.textOf(goal.cell);
  return {{std::move(drawing), start.cell, goal.cell}, std::move(understood)};
}

}  // namespace clew
