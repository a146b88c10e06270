#include "runtime/narration.hpp"

#include <cmath>
#include <numeric>
#include <string_view>

#include "algorithms/api/own.hpp"
#include "base/json.hpp"
#include "runtime/gauge.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

constexpr std::string_view kUnknown = "?";

const Algorithm& algorithmOf(const Pane& pane) {
  const Pick& pick = pane.isCarved() ? pane.plan().solver : pane.plan().generator;
  // A solver that never began has marked only a line of the code's.
  const bool neverBegan = pane.isCarved() && (pane.isWaiting() || pane.failure() != nullptr);
  return neverBegan ? own::solver() : *pick.algorithm;
}

/// The last of the first `count` marks that is not a detail, or else the last of them.
std::size_t headline(const Algorithm& algorithm, const std::vector<LineMark>& marks,
                     std::size_t count) {
  for (std::size_t i = count; i-- > 0;) {
    if (algorithm.pseudocode[marks[i].line].role != CodeLine::Detail) return i;
  }
  return count - 1;
}

Cell subjectOf(LineMark mark) {
  return mark.subject == Journal::kNoSubject ? kNoCell : mark.subject;
}

std::string statusOf(Mark mark) {
  switch (mark) {
    case Mark::None: return "new";
    case Mark::Frontier: return "already waiting";
    case Mark::RivalFrontier: return "waiting on the goal's side";
    case Mark::Active: return "on the route";
    case Mark::Abandoned: return "off the route";
    default: return "already visited";
  }
}

/// Supplies the values that CodeLine lists.
class Values {
 public:
  Values(const Pane& pane, Cell cell, Cell before) : pane_(&pane), cell_(cell), before_(before) {}

  std::string operator()(std::string_view name) const {
    const Tally& tally = pane_->tally();
    if (name == "cell") return place(cell_);
    if (name == "before") return place(before_);
    if (name == "start") return place(tally[Tally::Start]);
    if (name == "goal")
      return pane_->goals().size() > 1 ? "the nearest goal" : place(tally[Tally::Goal]);
    if (name == "visited")
      return withCommas(tally[Tally::Visited]) + (tally[Tally::Visited] == 1 ? " cell" : " cells");
    if (name == "loops") return withCommas(tally[Tally::Loops]);
    if (name == "length") return figure(pane_->length());
    if (name == "failure") return pane_->failure()->message;
    const Run* run = pane_->startedRun();
    if (run == nullptr) return std::string(kUnknown);
    if (name == "line" && run->commentary() != nullptr)
      return std::to_string(run->commentary()->line());
    if (name == "n" && !run->exhibits().empty())
      return withCommas(run->exhibits().front().list(0).total);
    for (const auto& container : run->containers()) {
      if (container->name() == name) return figureText(container->figure());
    }
    return cell_ == kNoCell ? std::string(kUnknown) : ofCell(name);
  }

 private:
  std::string ofCell(std::string_view name) const {
    if (name == "from") return place(cameFrom(pane_->maze(), cell_).value_or(kNoCell));
    if (name == "status") return statusOf(pane_->maze().markOf(cell_));
    if (!figures_) figures_ = Gauge(*pane_).of(cell_);
    const Figures& figures = *figures_;
    if (name == "g") return figure(figures.g);
    if (name == "h") return figure(figures.h);
    if (name == "cost") return figure(costOfEntering());
    if (name == "sum" && figures.g) {
      const double cost = costOfEntering().value_or(0);
      return figureText(*figures.g - cost) + " + " + figureText(cost) + " = " + figure(figures.g);
    }
    if (name != "f") return std::string(kUnknown);
    return (figures.weight == 1 ? "" : sumText(figures, " ") + " = ") + figure(figures.f);
  }
  std::optional<double> costOfEntering() const {
    const std::optional<Cell> from = cameFrom(pane_->maze(), cell_);
    if (!from) return std::nullopt;
    return 1.0 * pane_->costs().of(pane_->maze().space().between(*from, cell_)) /
           pane_->costs().straight();
  }
  std::string place(Cell cell) const {
    return cell == kNoCell ? std::string(kUnknown) : placeName(pane_->maze().space(), cell);
  }
  static std::string figure(std::optional<double> value) {
    return value ? figureText(*value) : std::string(kUnknown);
  }

  const Pane* pane_;
  Cell cell_;
  Cell before_;
  /// Measuring can take long, and a sentence may name several of them.
  mutable std::optional<Figures> figures_;
};

std::vector<std::string> filled(std::string_view pattern, const Values& values) {
  std::vector<std::string> parts;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}', open);
    parts.emplace_back(pattern.substr(0, open));
    parts.push_back(values(pattern.substr(open + 1, close - open - 1)));
    pattern.remove_prefix(close + 1);
  }
  parts.emplace_back(pattern);
  return parts;
}

/// The sentence for a step that is the pane's own doing, or that ends the run. Else empty.
std::string_view panePattern(const Pane& pane) {
  if (pane.failure() != nullptr) return "It stops here. {failure}";
  if (pane.isWaiting()) return "Its code has not been run.";
  if (pane.isAtChange())
    return pane.plan().solver.algorithm->replans ? "The maze changes. It keeps all that it knows."
                                                 : "The maze changes, so it has to start again.";
  switch (pane.outcome()) {
    case Outcome::Solved:
      return pane.costs().hasTerrain() || pane.costs().hasLengths()
                 ? "It has a path to the goal, of cost {length}, after visiting {visited}."
                 : "It has a path to the goal, of length {length}, after visiting {visited}.";
    case Outcome::NoPath:
      return "After visiting {visited}, it knows that no path leads to the goal.";
    case Outcome::GaveUp: return "It gives up, after visiting {visited}.";
    default: break;
  }
  if (pane.isCarved() && !pane.hasSolver()) return "The maze is carved.";
  if (pane.startedRun() == nullptr) {
    return pane.isCarved() ? "The maze is carved. The search for {goal} will begin at {start}."
                           : "Nothing is carved yet. Step forward to begin.";
  }
  const bool looping = !pane.isCarved() && pane.tally()[Tally::Loops] > 0;
  return looping ? "Opened the dead end at {cell}, which makes loop number {loops}." : "";
}

}  // namespace

std::string Narration::text() const {
  return std::accumulate(sentence.begin(), sentence.end(), std::string());
}

std::vector<LineMark> linesToWalk(const Pane& pane) {
  const bool ownStep =
      pane.startedRun() == nullptr || (!pane.isCarved() && pane.tally()[Tally::Loops] > 0);
  return ownStep ? std::vector<LineMark>() : pane.track().journal().linesOfLastStep();
}

void showLine(Pane& pane, std::size_t index) {
  const std::vector<LineMark> marks = linesToWalk(pane);
  const LineMark leading = marks[headline(algorithmOf(pane), marks, index + 1)];
  pane.showLine(index, subjectOf(leading));
}

Narration narrate(const Pane& pane) {
  Narration told{&algorithmOf(pane), linesToWalk(pane)};
  std::string_view pattern = panePattern(pane);
  told.subject = pane.tally()[Tally::Head];
  Cell before = kNoCell;
  if (!told.marks.empty()) {
    const std::size_t whole = pattern.empty()
                                  ? headline(*told.algorithm, told.marks, told.marks.size())
                                  : told.marks.size() - 1;
    const std::size_t current = pane.track().journal().shownLine().value_or(whole);
    told.current = current;
    told.subject = subjectOf(told.marks[current]);
    if (current > 0) before = subjectOf(told.marks[current - 1]);
    if (pattern.empty()) pattern = told.algorithm->pseudocode[told.marks[current].line].sentence;
  }
  if (pattern.empty())
    pattern = told.subject == kNoCell ? "It is at work." : "It is working on {cell}.";
  told.sentence = filled(pattern, Values(pane, told.subject, before));
  return told;
}

std::string sumText(const Figures& figures, const std::string& gap) {
  const std::string weight =
      figures.weight == 1 ? "" : figureText(figures.weight) + gap + "×" + gap;
  return figureText(figures.g.value_or(0)) + gap + "+" + gap + weight +
         figureText(figures.h.value_or(0));
}

std::string figureText(double figure) {
  const long long hundredths = std::llround(figure * 100);
  std::string text = std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += "." + std::to_string(hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += std::to_string(hundredths % 10);
  return text;
}

}  // namespace clew
