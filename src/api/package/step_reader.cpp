#include "api/package/step_reader.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/input_error.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostKept = 8;
constexpr std::size_t kStepsInBatch = 512;
constexpr std::size_t kJournalBytes = std::size_t{1} << 20;

std::string_view stateName(CellState state, bool isSolving) {
  if (state.mark() == Mark::Frontier || state.mark() == Mark::RivalFrontier) return "frontier";
  if (state.mark() == Mark::Active) return "active";
  if (isSolving && isVisit(state.mark())) return "visited";
  return state.isOpen() ? "open" : "closed";
}

/// The journal has them, unless the step was too large for it.
std::vector<Cell> cellsWritten(const Pane& pane) {
  const std::span<const U32> words = pane.maze().words();
  const Journal& journal = pane.track().journal();
  std::vector<Cell> cells(journal.stepsBehind() == 0 ? words.size() : 0);
  std::iota(cells.begin(), cells.end(), 0);
  for (const U32* word : journal.wordsOfLastStep()) {
    if (std::greater_equal()(word, words.data()) && std::less()(word, words.data() + words.size()))
      cells.push_back(static_cast<Cell>(word - words.data()));
  }
  std::ranges::sort(cells);
  return cells;
}

Json stepJson(const Pane& pane, bool isSolving, std::vector<U32>& words) {
  const Maze& maze = pane.maze();
  const bool hasArrived = pane.outcome() == Outcome::Solved && !pane.path().empty();
  const Cell head = hasArrived ? pane.path().back() : pane.tally()[Tally::Head];
  Json json{{"cell", head == kNoCell ? Json() : Json(head)}, {"changes", Json::array()}};
  for (const Cell cell : cellsWritten(pane)) {
    const CellState now = maze.at(cell);
    const CellState before(std::exchange(words[cell], now.bits()));
    if (now.passages() == before.passages() &&
        stateName(now, isSolving) == stateName(before, isSolving))
      continue;
    Json neighbours = Json::array();
    for (const Port port : now.passages()) neighbours.push_back(maze.space().neighbour(cell, port));
    json["changes"].push_back(
        {{"id", cell}, {"state", stateName(now, isSolving)}, {"neighbours", neighbours}});
  }
  return json;
}

}  // namespace

StepReaders::Reader& StepReaders::readerAt(const PanePlan& plan, Phase phase, Step step) {
  const auto kept = std::ranges::find_if(readers_, [&](const Reader& reader) {
    return reader.phase == phase && reader.pane->track().stepsInto(phase) == step &&
           reader.pane->plan() == plan;
  });
  if (kept != readers_.end()) {
    readers_.splice(readers_.begin(), readers_, kept);
    return *kept;
  }
  if (readers_.size() == kMostKept) readers_.pop_back();
  auto pane = std::make_unique<Pane>(plan, kJournalBytes);
  if (phase == Solving) pane->runTo({Carving, kEnd});
  pane->runTo({phase, step});
  std::vector<U32> words(pane->maze().words().begin(), pane->maze().words().end());
  return readers_.emplace_front(Reader{std::move(pane), phase, std::move(words)});
}

Json StepReaders::read(const PanePlan& plan, Phase phase, Step from) {
  requireNoCode(plan.generator);
  requireNoCode(plan.solver);
  if (phase == Carving && plan.blueprint.asTiles)
    throw InputError(
        "tiles",
        "A maze is carved before it becomes tiles, so generate it without tiles to follow that.");
  Reader& reader = readerAt(plan, phase, from);
  Track& track = reader.pane->track();
  Json steps = Json::array();
  while (steps.size() < kStepsInBatch && !track.hasFinished(phase)) {
    track.seek({phase, track.stepsInto(phase) + 1}, Deadline::never(), 1);
    steps.push_back(stepJson(*reader.pane, phase == Solving, reader.words));
  }
  if (steps.empty()) readers_.pop_front();
  return steps;
}

}  // namespace clew
