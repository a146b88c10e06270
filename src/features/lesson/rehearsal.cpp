#include "features/lesson/rehearsal.hpp"

#include <algorithm>
#include <ranges>

#include "base/input_error.hpp"
#include "runtime/narration.hpp"
#include "step/budgets.hpp"

namespace clew::lesson {
namespace {

constexpr std::size_t kJournalBytesOfPane = std::size_t{2} << 20;
/// Enough to step back over a question without a replay.
constexpr Step kStepsLogged = 64;

}  // namespace

Rehearsal::Rehearsal(const Scene& scene, std::size_t pane)
    : timeline_(scene, kJournalBytesOfPane * scene.panes.size()), index_(pane) {
  const auto isCarvedByCode = [](const Pairing& one) { return one.generator.code != nullptr; };
  if (scene.panes[pane].solver.code || std::ranges::any_of(scene.panes, isCarvedByCode))
    throw InputError("question", "Clew can work out answers only for its built-in algorithms.");
}

Steps Rehearsal::goTo(Step step) {
  const Moment moment = step == kEnd ? Moment{Solving, kEnd} : Moment{Carving, step};
  while (!timeline_.seek(moment, Deadline::in(kSliceMilliseconds), kStepsLogged))
    co_await Pace::rest();
}

Cell Rehearsal::head() const {
  const bool isAtStart = pane().isCarved() && pane().startedRun() == nullptr;
  return pane().tally()[isAtStart ? Tally::Start : Tally::Head];
}

/// A step's turn is the last of its lines that has a rule.
std::optional<Turn> Rehearsal::turnJustTaken() const {
  const std::vector<LineMark> marks = linesToWalk(pane());
  const auto cellOf = [&](std::size_t mark) {
    return marks[mark].subject == Journal::kNoSubject ? kNoCell : marks[mark].subject;
  };
  for (std::size_t mark = marks.size(); mark-- > 0;) {
    const CodeLine& line = pane().run()->pick().algorithm->pseudocode[marks[mark].line];
    if (line.rule == CellRule::None || cellOf(mark) == kNoCell) continue;
    return Turn{.step = timeline_.step() - 1,
                .line = &line,
                .cell = cellOf(mark),
                .lineBefore = mark > 0 ? cellOf(mark - 1) : kNoCell,
                .bandFirst = pane().tally()[Tally::BandFirst],
                .bandLast = pane().tally()[Tally::BandLast],
                .sentence = narrate(pane()).text()};
  }
  return std::nullopt;
}

Steps Rehearsal::findTurn(Step from) {
  turn_.reset();
  if (from == kEnd) co_return;
  co_await goTo(std::max<Step>(from - 1, 0));
  Cell behind = head();
  co_await goTo(from);
  for (Step step = from; !timeline_.atEnd() && !pane().track().hasFinished(Solving); ++step) {
    const Cell standing = head();
    const Step ownStep = pane().track().step();
    co_await goTo(step + 1);
    std::optional<Turn> turn = pane().track().step() > ownStep ? turnJustTaken() : std::nullopt;
    const Cell cameFrom = std::exchange(behind, standing);
    if (step % kStepsLogged == 0) co_await Pace::rest();
    if (!turn) continue;
    turn->from = standing;
    turn->behind = cameFrom;
    std::optional<Rule> rule;
    const bool isJudgedAfter = turn->line->rule == CellRule::Downhill;
    if (isJudgedAfter) rule = downhillRule(pane(), *turn);
    co_await goTo(step);
    if (!isJudgedAfter) rule = (pane().isCarved() ? solvingRule : carvingRule)(pane(), *turn);
    if (rule) {
      turn_ = std::move(turn);
      rule_ = std::move(*rule);
      co_return;
    }
    co_await goTo(step + 1);
  }
}

std::vector<Cell> Rehearsal::allowedCells(std::size_t most) const {
  std::vector<Cell> cells;
  if (!turn_) return cells;
  cells.push_back(turn_->cell);
  if (rule_.freedom.empty()) return cells;
  // Any others are mostly near, and a large maze has too many cells to ask about them all.
  constexpr Cell kFarthestLooked = 20'000;
  const Cell count = pane().maze().space().cellCount();
  const Cell end = std::min(count, turn_->cell + kFarthestLooked);
  for (Cell cell = turn_->cell - std::min(turn_->cell, kFarthestLooked);
       cell < end && cells.size() < most; ++cell) {
    if (cell != turn_->cell && rule_.objectionTo(cell).empty()) cells.push_back(cell);
  }
  return cells;
}

}  // namespace clew::lesson
