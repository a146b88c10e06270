// A dungeon by binary space partition: a room in each plot, and a corridor across each cut.

#include <deque>
#include <utility>
#include <vector>

#include "algorithms/api/run.hpp"
#include "algorithms/generate/area.hpp"

namespace clew::dungeon {
namespace {

constexpr CodeLine kPseudocode[]{
    {"start with one plot", "Starts with one plot of solid rock.", CodeLine::Detail},
    {"cut each large plot in two", "Cuts a large plot in two. Rooms so far: {rooms}."},
    {"dig a room in each small one", "Digs {cell}, in room number {rooms}.", CellRule::RoomTile},
    {"for each cut", "Sets out from {cell} for a room across the cut.", CodeLine::Detail},
    {"  dig a corridor across it", "Digs the corridor through {cell}."},
};
using Line = LineOf<kPseudocode>;

constexpr std::uint32_t kSmallestPlot = 6;
constexpr std::uint32_t kSmallestRoom = 3;

struct Plot {
  Area area;
  /// The index of its first half, which the second follows, or 0 if it holds a room instead.
  std::size_t halves = 0;
  Area room = {};
};

/// A random stretch of a plot's side, leaving its first tile as rock between rooms.
std::pair<std::uint32_t, std::uint32_t> roomSpan(std::uint32_t first, std::uint32_t length,
                                                 Random& random) {
  const std::uint32_t most = length - 1;
  const std::uint32_t least = std::max(kSmallestRoom, most / 2);
  const std::uint32_t size = least + random.below(most - least + 1);
  const std::uint32_t from = first + 1 + random.below(most - size + 1);
  return {from, from + size - 1};
}

Place anyIn(const Area& area, Random& random) {
  return {area.first.x + random.below(area.width()), area.first.y + random.below(area.height())};
}

/// The room in whichever part of a plot holds a place.
Area roomAt(const std::deque<Plot>& plots, std::size_t index, Place place) {
  while (plots[index].halves != 0) {
    index = plots[index].halves;
    if (!plots[index].area.holds(place)) ++index;
  }
  return plots[index].room;
}

Steps splitIntoRooms(Run& run, std::deque<Plot>& plots, Counter& rooms) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  Random& random = run.random();
  for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
    Plot& plot = plots[waiting.back()];
    waiting.pop_back();
    plot.area.show(run);
    const bool upright = plot.area.width() > plot.area.height();
    const std::uint32_t longer = std::max(plot.area.width(), plot.area.height());
    if (longer >= 2 * kSmallestPlot + random.below(kSmallestPlot)) {
      const auto [near, far] =
          plot.area.cut(upright, kSmallestPlot + random.below(longer - 2 * kSmallestPlot + 1));
      plot.halves = plots.size();
      plots.insert(plots.end(), {{near}, {far}});
      waiting.insert(waiting.end(), {plot.halves + 1, plot.halves});
      co_await run.step(Line("cut each large plot in two"), kNoCell);
      continue;
    }
    const auto [left, right] = roomSpan(plot.area.first.x, plot.area.width(), random);
    const auto [top, bottom] = roomSpan(plot.area.first.y, plot.area.height(), random);
    plot.room = {{left, top}, {right, bottom}};
    rooms.add(1);
    for (std::uint32_t i = 0; i < plot.room.width() * plot.room.height(); ++i) {
      const Cell tile = space.cellAt({left + i % plot.room.width(), top + i / plot.room.width()});
      maze.dig(tile);
      co_await run.step(Line("dig a room in each small one"), tile);
    }
  }
}

Steps digCorridors(Run& run, const std::deque<Plot>& plots) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  Random& random = run.random();
  for (std::size_t index = plots.size(); index-- > 0;) {
    if (plots[index].halves == 0) continue;
    plots[index].area.show(run);
    // Join the two rooms that face each other across a random point of the cut.
    const Area& far = plots[plots[index].halves + 1].area;
    const bool upright = far.first.x > plots[index].area.first.x;
    const Place beyond = anyIn(far.cut(upright, 1).first, random);
    const Place before = upright ? Place{beyond.x - 1, beyond.y} : Place{beyond.x, beyond.y - 1};
    Place at = anyIn(roomAt(plots, index, before), random);
    const Place end = anyIn(roomAt(plots, index, beyond), random);
    run.at(Line("for each cut"), space.cellAt(at));
    while (at != end) {
      const bool sideways = upright ? at.x != end.x : at.y == end.y;
      std::uint32_t& moving = sideways ? at.x : at.y;
      moving = moving < (sideways ? end.x : end.y) ? moving + 1 : moving - 1;
      maze.dig(space.cellAt(at));
      co_await run.step(Line("dig a corridor across it"), space.cellAt(at));
    }
  }
}

Steps carve(Run& run) {
  auto& rooms = run.keep<Counter>("rooms");
  const auto [width, height] = run.space().size();
  std::deque<Plot> plots{{{{0, 0}, {width - 2, height - 2}}}};
  run.at(Line("start with one plot"), kNoCell);
  co_await splitIntoRooms(run, plots, rooms);
  co_await digCorridors(run, plots);
}

}  // namespace

Algorithm entry() {
  return {
      .id = "dungeon",
      .name = "Dungeon",
      .family = "Digging tiles",
      .summary = "Rooms, joined by corridors.",
      .cost = "Time n. It keeps a tree of plots.",
      .rival = "cave",
      .guarantee = Guarantee::Connected,
      .needs = {Capability::Tiles, Capability::Compass},
      .smallest = {5, 5},
      .needsWholeGrid = true,
      // Its tree has two plots for each room.
      .memory = [](const Run& run) { return 2 * run.containers().front()->count(); },
      .key = {{"band", "The plot"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::dungeon
