// Checks a solver, and shrinks the first maze that it fails on.

#include <algorithm>

#include "algorithms/api/own.hpp"
#include "algorithms/trace/job.hpp"
#include "algorithms/trace/recordings.hpp"
#include "features/own/check.hpp"
#include "features/own/test_mazes.hpp"
#include "maze/least_costs.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// From the least to the most serious.
enum class Mistake : std::uint8_t { None, Dearer, Missed, Invalid, Stopped };

struct Attempt {
  Mistake mistake = Mistake::None;
  bool usesCosts = false;
  /// For a mistake: what it was, and the step of the solving at which it shows.
  std::string words;
  Step step = kEnd;
  int line = 0;
};

std::string costText(std::uint64_t units, const Costs& costs) {
  return textOf(numberOf(
      static_cast<std::int64_t>((units * 10 + costs.straight() / 2) / costs.straight()), 10));
}

/// The step at which it asks about a cell, or else the end.
Step stepAsking(const Trace& trace, Cell cell) {
  Step step = 0;
  for (const Trace::Event& event : trace.events) {
    if (event.kind() != Trace::Expand) continue;
    ++step;
    if (event.first == cell) return step;
  }
  return kEnd;
}

/// The pane has come to its end.
Attempt judged(const Pane& pane, const Trace& trace) {
  const Space& space = pane.maze().space();
  const Costs& costs = pane.costs();
  if (const Failure* failure = pane.failure())
    return {pane.outcome() == Outcome::GaveUp ? Mistake::Stopped : Mistake::Invalid,
            trace.usesCosts, failure->message, kEnd, failure->line};
  const std::vector<std::uint64_t> least = leastCostsTo(pane.maze(), costs, pane.goals());
  const std::uint64_t best = least[pane.tally()[Tally::Start]];
  const std::span<const Cell> path = pane.path();
  if (path.empty() && best != kUnreachable)
    return {Mistake::Missed, trace.usesCosts, "It finds no path, but there is one."};
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (least[path[i - 1]] == costs.of(space.between(path[i - 1], path[i])) + least[path[i]])
      continue;
    const Step asked = stepAsking(trace, path[i]);
    return {Mistake::Dearer, trace.usesCosts,
            "Its path costs " + costText(costs.unitsOf(space, path), costs) +
                ", and the best costs " + costText(best, costs) +
                ". Its first wrong move is from " + placeName(space, path[i - 1]) + " to " +
                placeName(space, path[i]) + ".",
            asked != kEnd ? asked : stepAsking(trace, path[i - 1])};
  }
  return {Mistake::None, trace.usesCosts, ""};
}

class SolverCheck final : public Check {
 public:
  explicit SolverCheck(const Code& code)
      : pick_{.algorithm = &own::solver(), .values = {}, .codeNumber = 1, .code = copyOf(code)} {}

  Json report() const override {
    Json json{{"task", "solve"}, {"usesCosts", usesCosts_}, {"kinds", Json::array()}};
    for (std::size_t kind = 0; kind < kTestKinds.size(); ++kind) {
      const auto& [mazes, invalid, missed, dearer] = counts_[kind];
      json["kinds"].push_back({{"name", kTestKinds[kind].name},
                               {"isWeighted", kTestKinds[kind].isWeighted},
                               {"mazes", mazes},
                               {"invalid", invalid},
                               {"missed", missed},
                               {"dearer", dearer}});
    }
    json["expanded"] = expanded_;
    if (!worst_) return json;
    Scene scene = worst_->maze.scene();
    const Pick rival = pickFromJson(usesCosts_ ? "dijkstra" : "bfs", solverRole(), Shape::Square);
    scene.panes = {{scene.panes[0].generator, pick_}, {scene.panes[0].generator, rival}};
    scene.code = {pick_.code};
    scene.presentation.layers.resize(2);
    for (Layers& layers : scene.presentation.layers) {
      if (scene.blueprint.drawing.hasTerrain()) layers.add(Layer::Costs);
    }
    const Attempt& attempt = worst_->attempt;
    // A drawing is laid down in a step for each row, and one more.
    const Json step =
        attempt.step == kEnd ? Json("end") : Json(scene.blueprint.size.height + 1 + attempt.step);
    json["failure"] = {
        {"message", attempt.words}, {"line", attempt.line}, {"scene", sceneToJson(scene)}};
    json["failure"]["scene"]["step"] = step;
    return json;
  }

 private:
  struct Counts {
    U32 mazes = 0;
    U32 invalid = 0;
    U32 missed = 0;
    U32 dearer = 0;
  };
  struct Failed {
    TestMaze maze;
    Attempt attempt;
  };

  Steps run() override {
    for (std::size_t kind = 0; kind < kTestKinds.size(); ++kind) {
      for (std::size_t index = 0; index < kTestKinds[kind].count; ++index) {
        setProgress(0.8 * (static_cast<double>(kind * kTestKinds[kind].count + index) /
                           static_cast<double>(kTestKinds[kind].count * kTestKinds.size())));
        const TestMaze maze = testMaze(kind, index);
        co_await attempt(maze, true);
        count(kind, maze);
        // Each run that comes to a limit takes long.
        if (last_.mistake == Mistake::Stopped) co_return;
      }
    }
    if (worst_) co_await shrink(*worst_);
  }

  Steps attempt(TestMaze maze, bool isCounted) {
    PanePlan plan = PanePlan::of(maze.scene(), 0);
    plan.solver = pick_;
    co_await tracesFor(plan);
    Pane pane(plan);
    pane.runTo({Solving, 0});
    const std::shared_ptr<const Trace> trace = recordingOf(*pick_.code, Job::keyOf(*pane.run()));
    pane.runTo({Solving, kEnd});
    last_ = judged(pane, *trace);
    if (!isCounted) co_return;
    expanded_[0] += std::ranges::count(trace->events, Trace::Expand, &Trace::Event::kind);
    for (const std::size_t rival : {1U, 2U}) {
      plan.solver = pickFromJson(rival == 1 ? "bfs" : "astar", solverRole(), Shape::Square);
      pane.adopt(plan);
      pane.runTo({Solving, kEnd});
      expanded_[rival] += pane.expanded();
    }
  }

  void count(std::size_t kind, const TestMaze& maze) {
    Counts& counts = counts_[kind];
    ++counts.mazes;
    counts.invalid += last_.mistake >= Mistake::Invalid ? 1 : 0;
    counts.missed += last_.mistake == Mistake::Missed ? 1 : 0;
    counts.dearer += last_.mistake == Mistake::Dearer ? 1 : 0;
    usesCosts_ = usesCosts_ || last_.usesCosts;
    // A search that never asks what a move costs cannot be blamed for a dear one.
    const bool isExcused =
        last_.mistake == Mistake::Dearer && kTestKinds[kind].isWeighted && !usesCosts_;
    if (!isExcused && last_.mistake > (worst_ ? worst_->attempt.mistake : Mistake::None))
      worst_ = {maze, last_};
  }

  /// Takes any simpler maze on which it makes the same mistake, until there is none.
  Steps shrink(Failed& failed) {
    constexpr int kMostTries = 600;
    int tries = 0;
    for (bool hasShrunk = true; std::exchange(hasShrunk, false);) {
      for (const TestMaze& maze : simplerThan(failed.maze)) {
        setProgress(0.8 + 0.2 * tries / kMostTries);
        co_await attempt(maze, false);
        if (++tries == kMostTries || last_.mistake == Mistake::Stopped) co_return;
        if (last_.mistake != failed.attempt.mistake || last_.line != failed.attempt.line) continue;
        failed = {maze, last_};
        hasShrunk = true;
        break;
      }
    }
  }

  Pick pick_;
  Attempt last_;
  std::array<Counts, kTestKinds.size()> counts_{};
  /// By the code, by breadth-first search and by A*.
  std::array<std::int64_t, 3> expanded_{};
  bool usesCosts_ = false;
  std::optional<Failed> worst_;
};

}  // namespace

std::unique_ptr<Check> checkSolver(const Code& code) { return std::make_unique<SolverCheck>(code); }

}  // namespace clew
