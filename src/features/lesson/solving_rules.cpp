// The cells that a solver might have had next.

#include <algorithm>
#include <cmath>
#include <map>

#include "features/lesson/turn.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

/// Of a longer list, only the front can matter.
constexpr std::size_t kMostRowsRead = 5000;

/// One of a search's lists, with the cells that are still to be taken from it.
struct Waiting {
  const Exhibit* exhibit = nullptr;
  std::vector<Cell> cells = {};
};

/// The list from whose front a cell is taken. A search from both ends has two.
Waiting listThatGives(const Pane& pane, Cell taken) {
  Waiting found;
  for (const Exhibit& exhibit : pane.run()->exhibits()) {
    Waiting list{&exhibit};
    for (const Exhibit::Row& row : exhibit.list(kMostRowsRead).rows) {
      if (row.afterGap) break;
      if (row.note.empty()) list.cells.push_back(row.cell);
    }
    const auto place = [&](const Waiting& one) {
      const auto at = std::ranges::find(one.cells, taken);
      return at == one.cells.end() ? kMostRowsRead
                                   : static_cast<std::size_t>(at - one.cells.begin());
    };
    if (found.exhibit == nullptr || place(list) < place(found)) found = std::move(list);
  }
  return found;
}

std::string whyNotWaiting(const Pane& pane, const Waiting& list, Cell cell) {
  const Mark mark = pane.maze().markOf(cell);
  if (!pane.maze().isOpen(cell)) return "It is solid rock.";
  if (isVisit(mark)) return "It has been visited already.";
  if (mark != Mark::Frontier && mark != Mark::RivalFrontier)
    return "It is not on the frontier, so it cannot be taken yet.";
  return pane.run()->exhibits().size() > 1
             ? "It is the turn of the search " + std::string(list.exhibit->title) + "."
             : "It is far from the front of the " + std::string(list.exhibit->title) + ".";
}

Rule frontOfList(const Pane& pane, const Turn& turn) {
  return {
      [&pane, taken = turn.cell, list = listThatGives(pane, turn.cell)](Cell cell) -> std::string {
        if (cell == taken) return "";
        const auto at = std::ranges::find(list.cells, cell);
        if (at == list.cells.end()) return whyNotWaiting(pane, list, cell);
        const bool isStack = list.exhibit->title == "stack";
        return "It is number " + std::to_string(at - list.cells.begin() + 1) +
               (isStack ? " from the top of the stack. " : " in the list. ") +
               placeName(pane.maze().space(), taken) +
               (isStack ? " was pushed last." : " has waited longest.");
      }};
}

/// Figures that would be shown alike count as a tie.
Rule lowest(const Pane& pane, const Turn& turn, const std::string& name,
            std::optional<double> Figures::* figure) {
  Waiting list = listThatGives(pane, turn.cell);
  const auto figuresOf = [&pane, exhibit = list.exhibit](Cell cell) {
    return Gauge(pane).of(cell, exhibit);
  };
  const Figures best = figuresOf(turn.cell);
  const std::string least = figureText((best.*figure).value_or(0));
  return {[=, &pane, list = std::move(list), isKey = turn.line->rule == CellRule::LowestKey,
           taken = placeName(pane.maze().space(), turn.cell)](Cell cell) -> std::string {
            const Mark mark = pane.maze().markOf(cell);
            if (mark == Mark::None || std::ranges::count(list.cells, cell) == 0)
              return whyNotWaiting(pane, list, cell);
            const Figures own = figuresOf(cell);
            if (own.*figure != best.*figure)
              return "Its " + name + " is " + figureText((own.*figure).value_or(0)) + ", and " +
                     taken + " has " + least + ".";
            if (!isKey || own.g == best.g) return "";
            return "Its f is " + least + " too, but then the lower g goes first. Its g is " +
                   figureText(own.g.value_or(0)) + ", and " + taken + " has " +
                   figureText(best.g.value_or(0)) + ".";
          },
          "It is a tie: more than one cell has " + name + " = " + least + "."};
}

/// `objectionTo` is asked only about the passages from where the walker stands.
template <typename Objection>
Rule moveFrom(const Maze& maze, Cell from, const Objection& objectionTo, std::string freedom = "",
              bool isByChance = false) {
  return {[&maze, from, objectionTo](Cell cell) -> std::string {
            for (const Port port : maze.passages(from)) {
              if (maze.space().neighbour(from, port) == cell)
                return objectionTo(Move{from, port, cell});
            }
            return "No passage leads there from " + placeName(maze.space(), from) +
                   ", where it stands.";
          },
          std::move(freedom), isByChance};
}

Rule fixedMove(const Maze& maze, const Turn& turn, const char* objection) {
  return moveFrom(maze, turn.from, [only = turn.cell, objection](Move move) {
    return move.to == only ? "" : objection;
  });
}

Rule unmarkedPassage(const Pane& pane, const Turn& turn) {
  const Space& space = pane.maze().space();
  // It has no notes until its first step has begun.
  const auto marksOn = [notes = pane.run()->notes()](Move move) {
    return notes == nullptr ? 0 : notes->at(move.from, move.port);
  };
  if (marksOn(space.between(turn.from, turn.cell)) > 0)
    return fixedMove(pane.maze(), turn,
                     "At a cell that it has seen before, or with no new passage, it goes back by "
                     "the passage with one mark.");
  return moveFrom(
      pane.maze(), turn.from,
      [marksOn, &space](Move move) {
        if (!space.ports(move.from).has(move.port)) return "It does not move diagonally.";
        return marksOn(move) == 0 ? ""
                                  : "That passage has a mark, and there is still one with none.";
      },
      "It takes any unmarked passage at random.", true);
}

Rule cheapestWay(const Pane& pane, const Turn& turn) {
  const Space& space = pane.maze().space();
  const auto costBy = [&pane](Move move) {
    const std::optional<double> rest = pane.run()->figuresOf(move.to).g;
    return rest ? (pane.costs().of(move) + *rest) / pane.costs().straight() : HUGE_VAL;
  };
  const Cell robot = pane.run()->robot();
  const double least = costBy(space.between(robot, turn.cell));
  return moveFrom(
      pane.maze(), robot,
      [=, taken = placeName(space, turn.cell)](Move move) -> std::string {
        const double cost = costBy(move);
        if (cost <= least) return "";
        return (std::isinf(cost) ? "It knows of no way to the goal from there"
                                 : "That way the goal costs " + figureText(cost)) +
               ", and by " + taken + " it costs " + figureText(least) + ".";
      },
      "It is a tie: more than one way costs " + figureText(least) + ".");
}

Rule anyDeadEnd(const Pane& pane) {
  return {[&pane](Cell cell) -> std::string {
            const Maze& maze = pane.maze();
            const auto isFilled = [&](Cell one) { return maze.markOf(one) == Mark::Abandoned; };
            if (isFilled(cell)) return "It is filled already.";
            if (cell == pane.run()->start() || pane.run()->isGoal(cell))
              return "The start and the goal are never filled.";
            unsigned ways = 0;
            for (const Port port : maze.passages(cell))
              ways += isFilled(maze.space().neighbour(cell, port)) ? 0U : 1U;
            return ways == 1 ? ""
                             : "It has " + counted(ways, "way") + " left, and a dead end has one.";
          },
          "The dead ends may be filled in any order."};
}

std::optional<Rule> ruleOfMove(const Pane& pane, const Turn& turn) {
  const Maze& maze = pane.maze();
  if (turn.from == turn.cell) return std::nullopt;
  switch (turn.line->rule) {
    case CellRule::UnmarkedPassage: return unmarkedPassage(pane, turn);
    case CellRule::UnvisitedWay:
      return moveFrom(
          maze, turn.from,
          [&maze](Move move) {
            return maze.markOf(move.to) == Mark::None
                       ? ""
                       : "It has been there, and there is still a new way.";
          },
          "It takes any new way at random.", true);
    case CellRule::AnyWayButBack:
      return moveFrom(
          maze, turn.from,
          [&maze, behind = turn.behind](Move move) {
            return move.to == behind && maze.passages(move.from).size() > 1
                       ? "It has just come from there, and turns back only at a dead end."
                       : "";
          },
          "It takes any way but back, at random.", true);
    default: return fixedMove(maze, turn, "There is a way there, but its rule turns it elsewhere.");
  }
}

}  // namespace

std::optional<Rule> downhillRule(const Pane& pane, const Turn& turn) {
  if (turn.from == turn.cell) return std::nullopt;
  const Maze& maze = pane.maze();
  std::map<Cell, std::optional<double>> believed;
  for (const Port port : maze.passages(turn.from) & maze.space().ports(turn.from)) {
    const Cell next = maze.space().neighbour(turn.from, port);
    believed[next] = Gauge(pane).of(next).h;
  }
  const std::string least = figureText(believed[turn.cell].value_or(0));
  return moveFrom(
      maze, turn.from,
      [=, taken = placeName(maze.space(), turn.cell)](Move move) -> std::string {
        if (!believed.contains(move.to)) return "It does not move diagonally.";
        const std::optional<double> distance = believed.at(move.to);
        if (!distance) return "It knows that no way leads on from there.";
        if (figureText(*distance) == least) return "";
        return "It believes that cell to be " + figureText(*distance) + " from the goal, and " +
               taken + " only " + least + ".";
      },
      "It is a tie: it believes more than one neighbour to be " + least + " from the goal.");
}

std::optional<Rule> solvingRule(const Pane& pane, const Turn& turn) {
  const CellRule rule = turn.line->rule;
  if (rule == CellRule::Fixed) return fixedRule(turn);
  if (rule == CellRule::AnyDeadEnd) return anyDeadEnd(pane);
  if (rule == CellRule::CheapestWay)
    return pane.run()->robot() == turn.cell ? std::nullopt : std::optional(cheapestWay(pane, turn));
  if (rule > CellRule::LowestKey) return ruleOfMove(pane, turn);

  // A search's first step both makes its list and takes from it.
  if (pane.startedRun() == nullptr ||
      std::ranges::count(listThatGives(pane, turn.cell).cells, turn.cell) == 0)
    return Rule{[first = turn.cell, name = placeName(pane.maze().space(), turn.cell)](Cell cell) {
      return cell == first ? "" : "The search begins at " + name + ".";
    }};
  if (rule == CellRule::FrontOfList) return frontOfList(pane, turn);
  if (rule == CellRule::LowestG) return lowest(pane, turn, "g", &Figures::g);
  if (rule == CellRule::LowestH) return lowest(pane, turn, "h", &Figures::h);
  return lowest(pane, turn, "f", &Figures::f);
}

}  // namespace clew::lesson
