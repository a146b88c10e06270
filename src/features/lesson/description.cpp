#include "features/lesson/description.hpp"

#include <algorithm>
#include <iterator>

#include "features/lesson/question.hpp"
#include "maze/spread.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

constexpr std::size_t kMostTold = 30;

std::string stateOf(const Pane& pane, Cell cell) {
  const CellState state = pane.maze().at(cell);
  if (state.mark() == Mark::Frontier || state.mark() == Mark::RivalFrontier)
    return "on the frontier";
  if (!state.isOpen()) return pane.isCarved() ? "rock" : "not carved";
  if (!pane.isCarved()) return "carved";
  return isVisit(state.mark()) ? "visited" : "not reached";
}

std::string figuresText(const Pane& pane, Cell cell) {
  const Figures figures = Gauge(pane).of(cell);
  return (figures.g ? ", g " + figureText(*figures.g) : "") +
         (figures.h ? ", h " + figureText(*figures.h) : "");
}

std::string listText(const Pane& pane, const Exhibit& exhibit, bool tellsFigures) {
  auto [total, rows] = exhibit.list(kMostTold);
  const bool isSorted =
      std::ranges::any_of(pane.run()->pick().algorithm->pseudocode, [](const CodeLine& line) {
        return line.rule >= CellRule::LowestG && line.rule <= CellRule::LowestKey;
      });
  if (isSorted) std::ranges::sort(rows, {}, &Exhibit::Row::cell);
  std::string text = "Its " + std::string(exhibit.title) + (isSorted ? "" : ", in order") + ": ";
  for (const Exhibit::Row& row : rows) {
    if (row.cell == kNoCell) continue;
    text += placeName(pane.maze().space(), row.cell) +
            (isSorted && tellsFigures ? figuresText(pane, row.cell) : "") + "; ";
  }
  return text + withCommas(total) + " in all.";
}

}  // namespace

std::string describeCell(const Pane& pane, Cell cell, bool tellsFigures) {
  const Maze& maze = pane.maze();
  std::string text = placeName(maze.space(), cell) + ": ";
  if (cell == pane.tally()[Tally::Start]) text += "the start, ";
  if (std::ranges::count(pane.goals(), cell) > 0) text += "the goal, ";
  text += stateOf(pane, cell) + (tellsFigures ? figuresText(pane, cell) : "");
  if (pane.isCarved() && pane.costs().hasTerrain())
    text += ", cost " + std::to_string(pane.costs().terrainAt(cell));
  std::vector<std::string> ways;
  for (const Port port : maze.passages(cell)) {
    const Move move = maze.space().move(cell, port);
    const double cost = 1.0 * pane.costs().of(move) / pane.costs().straight();
    ways.push_back(placeName(maze.space(), move.to) + (pane.isCarved() && pane.costs().hasLengths()
                                                           ? " for " + figureText(cost)
                                                           : ""));
  }
  return text + (ways.empty() ? "." : ". Leads to " + listed(ways) + ".");
}

std::vector<std::string> describePane(const Pane& pane, bool tellsFigures) {
  const Space& space = pane.maze().space();
  const Tally& tally = pane.tally();
  std::vector<std::string> sentences{std::string(space.info().name) + ", " +
                                     sizeText(space.shape(), space.size()) + "."};
  if (pane.isCarved() && pane.hasSolver())
    sentences.push_back("The start is " + placeName(space, tally[Tally::Start]) +
                        ", and the goal " +
                        namesOf(space, {pane.goals().begin(), pane.goals().end()}) + ".");
  if (tally[Tally::Head] != kNoCell)
    sentences.push_back("It is at " + describeCell(pane, tally[Tally::Head], tellsFigures));
  std::ranges::move(describeLists(pane, tellsFigures), std::back_inserter(sentences));
  return sentences;
}

std::vector<std::string> describeLists(const Pane& pane, bool tellsFigures) {
  std::vector<std::string> sentences;
  const Run* run = pane.startedRun();
  for (const Exhibit& exhibit : run != nullptr ? run->exhibits() : std::span<const Exhibit>())
    sentences.push_back(listText(pane, exhibit, tellsFigures));
  return sentences;
}

}  // namespace clew::lesson
