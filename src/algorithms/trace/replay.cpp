#include "algorithms/trace/replay.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/api/own.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/trace/job.hpp"
#include "algorithms/trace/path_faults.hpp"
#include "algorithms/trace/trace_commentary.hpp"

namespace clew {
namespace {

using own::Line;

/// True if the code itself came to no answer.
bool endsInFailure(Run& run, TraceCommentary& told) {
  told.finish();
  if (told.failure())
    run.fail(Line("end"), told.trace().gaveUp ? Outcome::GaveUp : Outcome::Failed);
  return told.failure().has_value();
}

/// An event that is not a step.
void passOver(Run& run, const Trace::Event& event, Cell head) {
  if (event.kind() != Trace::Mark) {
    if (event.kind() == Trace::Line) run.at(Line("run a line"), head);
    return;
  }
  if (run.isNew(event.first)) run.maze().mark(event.first, Mark::Noticed);
  run.at(Line("mark a cell"), event.first);
}

/// The cells that a search has been given and has not asked about. Clew cannot see the code's own
/// ways back, so each cell gets the cheapest way through those that were asked about.
class Frontier {
 public:
  explicit Frontier(Run& run)
      : run_(&run),
        found_(&run.keep<List>("", run.space().cellCount())),
        costs_(&run.keep<Table>(run.space().cellCount())) {}

  Exhibit exhibit() const {
    return {"frontier, as found", [maze = &run_->maze(), found = found_](std::size_t most) {
              Exhibit::Rows list;
              for (const Cell cell : found->contents()) {
                if (maze->markOf(cell) == Mark::Frontier && list.total++ < most)
                  list.rows.push_back({cell});
              }
              return list;
            }};
  }

  void expand(Cell cell) {
    if (run_->hasVisited(cell)) return;
    run_->visit(cell);
    for (const Port port : run_->maze().passages(cell)) {
      const Move move = run_->space().move(cell, port);
      const U32 cost = (*costs_)[cell] + run_->costs().of(move);
      const bool isWaiting = run_->maze().markOf(move.to) == Mark::Frontier;
      if (run_->hasVisited(move.to) || (isWaiting && cost >= (*costs_)[move.to])) continue;
      if (!isWaiting) found_->push(move.to);
      costs_->set(move.to, cost);
      run_->addToFrontier(move);
    }
  }

 private:
  Run* run_;
  List* found_;
  Table* costs_;
};

/// For a trace that gives no path: the way by which it came to a goal, if that is from the start.
std::vector<Cell> wayToVisitedGoal(const Run& run, Cell last) {
  const auto goal = std::ranges::find_if(
      run.goals(), [&](Cell cell) { return cell == last || run.hasVisited(cell); });
  if (goal == run.goals().end()) return {};
  std::vector<Cell> way{*goal};
  while (run.maze().at(way.back()).hasFrom())
    way.push_back(run.space().neighbour(way.back(), run.maze().at(way.back()).from()));
  std::ranges::reverse(way);
  return way.front() == run.start() ? way : std::vector<Cell>();
}

void answer(Run& run, TraceCommentary& told) {
  const Trace& trace = told.trace();
  std::vector<Cell> path = trace.lacksPath ? wayToVisitedGoal(run, trace.reached) : trace.path;
  if (path.empty()) return run.fail(Line("end"));
  const Cell goal = path.back();
  if (const std::optional<PathFault> fault = faultIn(path, run.maze(), run.start(), run.goals())) {
    told.failWith({fault->message, told.line()});
    if (fault->sound > 0 && fault->sound < path.size())
      told.blameMove(path[fault->sound - 1], path[fault->sound]);
    path.resize(fault->sound);
    run.fail(Line("end"), Outcome::Failed);
  } else if (run.hasVisited(goal)) {
    run.finishAt(Line("end"), goal);
  } else {
    run.visit(goal);
    run.arriveAt(Line("end"), goal);
  }
  run.answerWith(std::move(path));
}

Steps replaySolver(Run& run, TraceCommentary& told) {
  const Trace& trace = told.trace();
  const bool isFile = run.pick().code->language == Code::Trace;
  Frontier frontier(run);
  if (!told.showsLists()) run.exhibit(frontier.exhibit());
  co_await run.prepare();

  Cell head = run.start();
  run.addToFrontier(head);
  for (const Trace::Event& event : trace.events) {
    told.pass(event);
    if (event.kind() != Trace::Expand) {
      passOver(run, event, head);
      co_await run.effort();
      continue;
    }
    head = event.first;
    if (!run.maze().isOpen(head)) continue;
    frontier.expand(head);
    co_await run.step(isFile ? LineNumber(Line("visit a cell")) : Line("ask for neighbours"), head);
  }
  if (!endsInFailure(run, told)) answer(run, told);
}

/// False if the cells are not adjacent.
bool carveBetween(Maze& maze, Cell from, Cell to) {
  const Space& space = maze.space();
  for (const Port port : isCellToCarve(space, from) ? space.ports(from) : PortSet()) {
    if (nextToCarve(space, from, port) != to) continue;
    if (!space.has(Capability::Tiles)) {
      if (!maze.passages(from).has(port)) maze.carve(from, port);
      return true;
    }
    for (const Cell tile : {from, space.neighbour(from, port), to}) {
      if (!maze.isOpen(tile)) maze.dig(tile);
    }
    return true;
  }
  return false;
}

Steps replayGenerator(Run& run, TraceCommentary& told) {
  Maze& maze = run.maze();
  co_await run.prepare();
  Cell head = kNoCell;
  for (const Trace::Event& event : told.trace().events) {
    told.pass(event);
    if (event.kind() == Trace::Carve && carveBetween(maze, event.first, event.second)) {
      head = event.second;
      co_await run.step(Line("carve a passage"), head);
    } else {
      passOver(run, event, head);
      co_await run.effort();
    }
  }
  // A cell that it never reached is still a cell, with walls all round.
  for (Cell cell = 0; cell < run.space().cellCount(); ++cell, co_await run.effort()) {
    if (maze.isOpen(cell) || !isCellToCarve(run.space(), cell)) continue;
    run.space().has(Capability::Tiles) ? maze.dig(cell) : maze.open(cell);
  }
  if (!endsInFailure(run, told)) run.at(Line("end"), kNoCell);
}

Steps guideSolver(Run& run, TraceCommentary& told) {
  const std::vector<double>& estimates = told.trace().estimates;
  if (!told.failure() && estimates.size() < run.space().cellCount())
    told.failWith({"The heuristic gave no estimates."});
  co_await run.prepare();
  if (endsInFailure(run, told)) co_return;
  run.setEstimates(Heuristic::tableOf(run, estimates));
  co_await run.pick().algorithm->run(run);
}

}  // namespace

Steps replayOf(Run& run, std::shared_ptr<const Trace> trace) {
  auto commentary = std::make_unique<TraceCommentary>(run, std::move(trace));
  TraceCommentary& told = *commentary;
  run.setCommentary(std::move(commentary));
  const Task task = taskOf(run.pick());
  if (task == Task::Estimate) return guideSolver(run, told);
  return task == Task::Solve ? replaySolver(run, told) : replayGenerator(run, told);
}

}  // namespace clew
