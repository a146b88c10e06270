// The cells that a generator might have had next. A draw that it made earlier and has not shown
// yet, such as a wall's weight, counts as still to be made.

#include <algorithm>
#include <memory>

#include "algorithms/generate/weighted_walls.hpp"
#include "features/lesson/turn.hpp"
#include "runtime/narration.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

template <typename Test>
Rule byChance(std::string freedom, std::string objection, const Test& allows) {
  return {[objection = std::move(objection), allows](Cell cell) {
            return allows(cell) ? "" : objection;
          },
          std::move(freedom), true};
}

template <typename Test>
bool anyPort(PortSet ports, const Test& test) {
  bool found = false;
  for (const Port port : ports) found = found || test(port);
  return found;
}

bool leadsTo(const Space& space, Cell from, PortSet ports, Cell cell) {
  return anyPort(ports, [&](Port port) { return space.neighbour(from, port) == cell; });
}

/// `unfit` says what is wrong with a neighbour that is not among the ports.
Rule oneOfNeighbours(const Space& space, Cell from, PortSet ports, std::string freedom,
                     std::string unfit) {
  return {[&space, from, ports, unfit = std::move(unfit)](Cell cell) -> std::string {
            if (leadsTo(space, from, ports, cell)) return "";
            if (leadsTo(space, from, space.ports(from), cell)) return unfit;
            return "It is not a neighbour of " + placeName(space, from) + ", where the walk is.";
          },
          std::move(freedom), true};
}

bool weighsByCost(const Space& space) {
  return space.graph() != nullptr && space.graph()->hasCosts;
}

/// The two ways along an edge may differ, and the generators go by the one that its file gave.
U32 costOfEdge(const Space& space, Cell one, Cell other) {
  return std::ranges::find_if(space.graph()->edges,
                              [&](const Graph::Edge& edge) {
                                return std::minmax(edge.from, edge.to) == std::minmax(one, other);
                              })
      ->cost;
}

/// Of the edges whose ports `waiting` gives for a cell, one of the cheapest.
template <typename Waiting>
Rule cheapestEdge(const Space& space, Cell taken, const char* kind, const Waiting& waiting) {
  const auto leastAt = [&space, waiting](Cell cell) {
    U32 least = Graph::kNone;
    for (const Port port : waiting(cell))
      least = std::min(least, costOfEdge(space, cell, space.neighbour(cell, port)));
    return least;
  };
  const auto text = [&space](U32 cost) { return figureText(1.0 * cost / space.graph()->parts); };
  const U32 least = leastAt(taken);
  return {[=, &space](Cell cell) -> std::string {
            const U32 own = leastAt(cell);
            if (own == Graph::kNone) return std::string("It has no ") + kind + ".";
            if (own == least) return "";
            return std::string("Its cheapest ") + kind + " costs " + text(own) + ", and " +
                   placeName(space, taken) + " has one of " + text(least) + ".";
          },
          "Any end of an edge that costs " + text(least) + " is right."};
}

Rule anyFrontier(const Maze& maze, std::string freedom) {
  return {[&maze](Cell cell) -> std::string {
            if (maze.markOf(cell) == Mark::Frontier) return "";
            return maze.isOpen(cell) ? "It is part of the maze already."
                                     : "It does not touch the maze, so it is not on the frontier.";
          },
          std::move(freedom), true};
}

Rule lightestFrontierWall(const Maze& maze, const Turn& turn) {
  const Space& space = maze.space();
  if (!weighsByCost(space))
    return anyFrontier(maze,
                       "The walls' weights are random, so any cell of the frontier could be next.");
  return cheapestEdge(space, turn.cell, "edge into the tree", [&maze](Cell cell) {
    return maze.isOpen(cell) ? PortSet() : maze.space().ports(cell) - maze.portsToClosed(cell);
  });
}

/// The maze does not show which of its standing walls have been tried, so the weights are drawn
/// again.
Rule lightestUntriedWall(const Pane& pane, const Turn& turn) {
  const Space& space = pane.maze().space();
  Tally tally;
  Maze unused(space);
  Run run(tally, unused, pane.costs(), pane.plan().generator,
          Random(pane.plan().blueprint.seed, Stream::Carving));
  const WallWeights weights(run);
  const U32 next =
      weights.rankOf(space.edgeAt(turn.cell, space.towards(turn.cell, turn.lineBefore)));
  const auto untried = [&space, weights, next](Cell cell) {
    PortSet ports;
    for (const Port port : space.ports(cell))
      ports.addIf(weights.rankOf(space.edgeAt(cell, port)) >= next, port);
    return ports;
  };
  if (weighsByCost(space)) return cheapestEdge(space, turn.cell, "untried edge", untried);
  return byChance(
      "The walls come in a random order, so any cell with an untried wall could be next.",
      "All of its walls have been tried.", [untried](Cell cell) { return !untried(cell).empty(); });
}

Rule growingList(const Pane& pane) {
  const Maze& maze = pane.maze();
  const Pick& pick = pane.plan().generator;
  const bool takesAny = optionOf(pick, "random") > 0;
  const bool takesOldest = optionOf(pick, "oldest") > 0;
  std::vector<Cell> ends;
  if (!takesAny) {
    const auto rows =
        pane.run()->exhibits().front().list(takesOldest ? maze.space().cellCount() : 1).rows;
    if (takesOldest) ends.push_back(rows.back().cell);
    if (!takesOldest || optionOf(pick, "newest") > 0) ends.push_back(rows.front().cell);
  }
  const auto mayChoose = [&maze, takesAny, ends](Cell cell) {
    return takesAny ? maze.markOf(cell) == Mark::Active : std::ranges::count(ends, cell) > 0;
  };
  return byChance(
      "It chooses a cell of its list, and carves to any new neighbour or else drops that cell.",
      "No cell that it may choose from its list can carve to it, and it is not one to be dropped.",
      [&maze, mayChoose](Cell cell) {
        if (maze.isOpen(cell)) return mayChoose(cell) && maze.portsToClosed(cell).empty();
        return !maze.space().portsWhere(cell, std::cref(mayChoose)).empty();
      });
}

/// A wall runs down a column or along a row of its chamber, and passes over one gap.
Rule dividingWall(const Maze& maze, const Turn& turn) {
  const Space& space = maze.space();
  const Place first = space.placeOf(turn.bandFirst);
  const Place last = space.placeOf(turn.bandLast);
  if (turn.lineBefore != kNoCell) {
    return byChance(
        "The cut and its gap are random. A wall begins at the top or left of its chamber, or just "
        "past a gap there.",
        "No wall across the next chamber can begin there. That chamber is from " +
            placeName(space, turn.bandFirst) + " to " + placeName(space, turn.bandLast) + ".",
        [&space, first, last](Cell cell) {
          const auto [x, y] = space.placeOf(cell);
          const auto [across, down] = std::pair{last.x - first.x, last.y - first.y};
          return (across >= down && x - first.x - 1 < across && y - first.y < 2) ||
                 (down >= across && y - first.y - 1 < down && x - first.x < 2);
        });
  }
  const Place at = space.placeOf(turn.from);
  const bool isUpright = space.placeOf(turn.cell).x == at.x;
  const Cell stride = isUpright ? space.size().width : 1;
  const Cell begin = space.cellAt(isUpright ? Place{at.x, first.y} : Place{first.x, at.y});
  bool hasGap = false;
  for (Cell cell = begin; cell < turn.from; cell += stride)
    hasGap = hasGap || maze.passages(cell).has(isUpright ? kWest : kNorth);
  const bool maySkip = !hasGap && (isUpright ? last.y - at.y : last.x - at.x) >= 2;
  return byChance("The wall goes straight on, and its one gap may come anywhere.",
                  "The wall goes straight on from " + placeName(space, turn.from) + ".",
                  [next = turn.from + stride, stride, maySkip](Cell cell) {
                    return cell == next || (maySkip && cell == next + stride);
                  });
}

}  // namespace

std::optional<Rule> carvingRule(const Pane& pane, const Turn& turn) {
  const Maze& maze = pane.maze();
  const Space& space = maze.space();
  const Cell from = turn.from;
  const auto isLone = [&](Cell tile) {
    return !maze.isOpen(tile) && maze.portsToClosed(tile).size() == 3 && !maze.isBorder(tile);
  };
  const auto isBlob = [&maze](Cell cell) {
    return maze.markOf(cell) == Mark::Active || maze.markOf(cell) == Mark::Water;
  };
  switch (turn.line->rule) {
    case CellRule::AnyCell:
      return byChance("It starts at random.", "It is outside the ground that can be carved.",
                      [&maze, &space](Cell cell) {
                        return space.contains(cell) &&
                               !(space.has(Capability::Tiles) && maze.isBorder(cell));
                      });
    case CellRule::AnyNeighbour:
      return oneOfNeighbours(space, from, space.ports(from), "It moves to any neighbour at random.",
                             "");
    case CellRule::UncarvedNeighbour:
      if (optionOf(pane.plan().generator, "straightness") == 100) return fixedRule(turn);
      return oneOfNeighbours(space, from, maze.portsToClosed(from),
                             "It takes any uncarved neighbour at random.",
                             "It is carved already, and there is still a neighbour that is not.");
    case CellRule::LoneRock:
      return oneOfNeighbours(space, from, space.portsWhere(from, std::cref(isLone)),
                             "It digs at random into any rock that touches no other floor.",
                             "It is not rock inside the border that touches no other floor.");
    case CellRule::AnyFrontier: return anyFrontier(maze, "It draws from the frontier at random.");
    case CellRule::LightestFrontierWall: return lightestFrontierWall(maze, turn);
    case CellRule::LightestUntriedWall: return lightestUntriedWall(pane, turn);
    case CellRule::FreePlace:
      return byChance("It tries the free places in a random order.",
                      "It has no free place left beside it.",
                      [&maze, notes = pane.run()->notes()](Cell cell) {
                        return !notes->where(cell, maze.passages(cell), 0).empty();
                      });
    case CellRule::GrowingList: return growingList(pane);
    case CellRule::SidewinderRun:
      return byChance("On heads the run goes on, and on tails any of its cells may open north.",
                      "It is neither in the run nor the next cell of the row.",
                      [&maze, next = turn.lineBefore](Cell cell) {
                        return cell == next || maze.markOf(cell) == Mark::Active;
                      });
    case CellRule::DividingWall: return dividingWall(maze, turn);
    case CellRule::BlobEdge:
      return byChance(
          "Either blob may spread, at random, to any free cell beside it.",
          "It is not a free cell of the region beside a blob.", [&maze, isBlob](Cell cell) {
            return maze.markOf(cell) == Mark::Noticed &&
                   !(maze.space().portsWhere(cell, std::cref(isBlob)) & maze.passages(cell))
                        .empty();
          });
    // Until its first row is dug, a room's place and width are not known.
    case CellRule::RoomTile:
      if (!maze.isOpen(space.neighbour(turn.cell, kNorth))) return std::nullopt;
      return fixedRule(turn);
    default: return fixedRule(turn);
  }
}

}  // namespace clew::lesson
