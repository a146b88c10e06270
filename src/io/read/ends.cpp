#include "io/read/ends.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "maze/tiles.hpp"
#include "space/compass.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

using Choices = std::vector<ChosenEnd>;

class EndChooser {
 public:
  EndChooser(ParsedMaze& parsed, const Drawing& drawing, const Corrections& corrections)
      : parsed_(&parsed),
        drawing_(&drawing),
        space_(&drawing.space()),
        corrections_(&corrections) {}

  std::array<ChosenEnd, 2> choose() {
    Choices starts = marked("start", parsed_->starts);
    Choices goals = marked("goal", parsed_->goals);
    if (starts.size() > 1 && !corrections_->start) {
      parsed_->complain({"start", "There are two starts: " + parsed_->starts[0].name + " at " +
                                      parsed_->starts[0].where + " and " + parsed_->starts[1].name +
                                      " at " + parsed_->starts[1].where +
                                      ". Remove one, or give the start yourself."});
    }
    if (starts.empty()) starts = inGaps(goals);
    if (starts.empty()) starts = byHabit("start", goals);
    starts.resize(1);
    if (goals.empty()) goals = inGaps(starts);
    if (goals.size() > 1 && !corrections_->goal)
      parsed_->notices.push_back("There are " + withCommas(goals.size()) +
                                 " goals, and the nearest counts.");
    if (goals.empty()) goals = byHabit("goal", starts);
    return {corrected("start", starts[0]), corrected("goal", nearest(starts[0].cell, goals))};
  }

 private:
  Cell cellOf(Place tile) const {
    return space_->cellAt(parsed_->asLines ? placeAsCell(tile) : tile);
  }
  const std::optional<std::string>& correctionOf(const std::string& end) const {
    return end == "start" ? corrections_->start : corrections_->goal;
  }

  ChosenEnd corrected(const std::string& end, const ChosenEnd& found) {
    const std::optional<std::string>& text = correctionOf(end);
    if (!text) return found;
    try {
      const Place place = placeFromText(*text, end, space_->grid());
      if (drawing_->isFloor(space_->cellAt(place))) return {space_->cellAt(place), ""};
      parsed_->complain({end, "The " + end + ", " + placeText(place) + ", is on a wall."});
    } catch (const InputError& error) {
      parsed_->complain(error);
    }
    return found;
  }

  Choices marked(const std::string& end, const std::vector<ParsedMaze::Marker>& markers) {
    Choices choices;
    for (const ParsedMaze::Marker& marker : markers) {
      if (drawing_->isFloor(cellOf(marker.tile))) {
        choices.push_back({cellOf(marker.tile),
                           marker.name.empty() || marker.name == end ? "" : marker.name + " "});
      } else if (!correctionOf(end)) {
        parsed_->complain({end, "The " + end + " at " + marker.where + " is on a wall."});
      }
    }
    return choices;
  }

  /// One for each gap in a side, or nothing if most of that side is missing. It is the gap's first
  /// tile, or the corner if the gap reaches that.
  std::optional<Choices> gapsIn(Direction side) const {
    const bool level = side == kNorth || side == kSouth;
    const auto [width, height] = parsed_->size;
    const std::uint32_t stride = parsed_->asLines ? 2 : 1;
    const std::uint32_t length = level ? width : height;
    const std::uint32_t fixed = side == kNorth || side == kWest ? 0 : (level ? height : width) - 1;
    Choices gaps;
    std::uint32_t open = 0;
    bool wasOpen = false;
    for (std::uint32_t i = stride - 1; i < length; i += stride) {
      const Place tile = level ? Place{i, fixed} : Place{fixed, i};
      const bool isOpen = !parsed_->isRock(tile.x, tile.y);
      if (isOpen && !wasOpen) gaps.push_back({cellOf(tile), "in the gap "});
      if (isOpen && i + 1 == length) gaps.back().cell = cellOf(tile);
      open += isOpen ? 1 : 0;
      wasOpen = isOpen;
    }
    return open <= std::max(1U, length / stride / 3) ? std::optional(gaps) : std::nullopt;
  }

  /// The gaps that are not taken, in the first side that has any.
  Choices inGaps(const Choices& taken) const {
    // One side that is mostly wall is no border.
    const auto isWalled = [&](Direction side) { return gapsIn(side).has_value(); };
    if (parsed_->usualEnds != ParsedMaze::InGaps ||
        std::ranges::count_if(std::array{kNorth, kEast, kSouth, kWest}, isWalled) < 2)
      return {};
    // A goal is looked for at the bottom first, since the top may have more than its one entrance.
    const bool fromTop = taken.empty() || space_->placeOf(taken[0].cell).y > 0;
    for (const Direction side :
         {fromTop ? kNorth : kSouth, fromTop ? kSouth : kNorth, kWest, kEast}) {
      Choices gaps = gapsIn(side).value_or(Choices());
      std::erase_if(gaps, [&](const ChosenEnd& gap) {
        const bool isMarked = !taken.empty() && taken[0].reason != gap.reason && !parsed_->asLines;
        return !taken.empty() && space_->distance(gap.cell, taken[0].cell) <= (isMarked ? 1U : 0U);
      });
      if (!gaps.empty()) return gaps;
    }
    return {};
  }

  Choices byHabit(const std::string& end, const Choices& taken) {
    const auto say = [&](const std::string& where) {
      if (!correctionOf(end))
        parsed_->notices.push_back("No " + end + " is marked, so it is " + where + ".");
    };
    const auto [width, height] = space_->size();
    if (parsed_->usualEnds == ParsedMaze::Micromouse && parsed_->asLines) {
      say(end == "start" ? "at the bottom left, as in a micromouse maze"
                         : "the nearest cell of the centre");
      if (end == "start") return {{space_->cellAt({0, height - 1}), ""}};
      Choices centre;
      for (const std::uint32_t y : {(height - 1) / 2, height / 2}) {
        for (const std::uint32_t x : {(width - 1) / 2, width / 2})
          centre.push_back({space_->cellAt({x, y}), ""});
      }
      return centre;
    }
    Cell first = 0;
    Cell last = space_->cellCount() - 1;
    while (first < last && !drawing_->isFloor(first)) ++first;
    while (first < last && !drawing_->isFloor(last)) --last;
    if (!drawing_->isFloor(first))
      parsed_->complain({"legend", "The maze is all wall, with no floor."});
    bool takesFirst = (end == "start") != (parsed_->usualEnds == ParsedMaze::LastAndFirst);
    if (!taken.empty() && taken[0].cell == (takesFirst ? first : last)) takesFirst = !takesFirst;
    say(takesFirst ? "the first open cell" : "the last open cell");
    return {{takesFirst ? first : last, ""}};
  }

  ChosenEnd nearest(Cell start, const Choices& goals) const {
    if (goals.size() == 1) return goals[0];
    std::vector<bool> isGoal(space_->cellCount());
    std::vector<bool> reached(space_->cellCount());
    for (const ChosenEnd& goal : goals) isGoal[goal.cell] = true;
    std::vector<Cell> queue{start};
    reached[start] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      if (isGoal[queue[i]]) return *std::ranges::find(goals, queue[i], &ChosenEnd::cell);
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
  const Corrections* corrections_;
};

}  // namespace

std::array<ChosenEnd, 2> chooseEnds(ParsedMaze& parsed, const Drawing& drawing,
                                    const Corrections& corrections) {
  return EndChooser(parsed, drawing, corrections).choose();
}

}  // namespace clew
