#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/registry.hpp"
#include "scene/scene.hpp"
#include "step/track.hpp"

namespace clew {

/// The phases of a pane's track.
enum Phase : std::uint8_t { SettingUp, Carving, Solving };

/// All that determines one pane's run.
struct PanePlan {
  Blueprint blueprint;
  Pick generator;
  Ends ends;
  Pick solver;
  /// Whether to measure the shortest path too, to judge the solver's against.
  bool judged = false;
  Edits edits = {};
  std::vector<TimedEdits> changes = {};

  static PanePlan of(const Scene& scene, std::size_t pane);
  PanePlan unjudged() const { return {blueprint, generator, ends, solver, false, edits, changes}; }
  bool carvesLike(const PanePlan& other) const {
    return blueprint == other.blueprint && generator == other.generator;
  }
  bool operator==(const PanePlan&) const = default;
};

/// One maze being carved and then solved, at any step.
class Pane {
 public:
  /// Without a journal, every step back is a replay. Panes of one size can share a grid.
  explicit Pane(PanePlan plan, std::size_t journalBytes = 0, const Space* space = nullptr);
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;
  ~Pane() = default;

  const PanePlan& plan() const { return plan_; }
  Track& track() { return track_; }
  const Track& track() const { return track_; }
  void runTo(Moment moment, const Track::OnProgress& onProgress = {}) {
    track_.runTo(moment, onProgress);
  }

  /// Shows the last step only as far as one of its lines, with `head` as the cell being worked on.
  void showLine(std::size_t index, Cell head) { track_.showLine(index, tally_[Tally::Head], head); }
  /// A pane for a second run of the same plan, which judges nothing.
  std::unique_ptr<Pane> twin(std::size_t journalBytes) const;

  /// Takes on a plan without carving again, if that is possible.
  bool adopt(const PanePlan& plan);

  /// Until this is true there is no maze to look at.
  bool hasMaze() const { return maze_ && maze_->ready(); }
  /// The maze at this step, which is the one in tiles once a scene has turned it into those.
  const Maze& maze() const { return isCarved() ? solvedMaze() : *maze_; }
  const Maze& carvedMaze() const { return *maze_; }
  /// The grid that is carved.
  const Space& space() const { return space_; }
  const Space& solvedSpace() const { return tileSpace_ ? *tileSpace_ : space_; }

  const Costs& costs() const { return costs_; }
  const Tally& tally() const { return tally_; }

  bool hasSolver() const { return plan_.solver.algorithm != &noSolver(); }
  bool isCarved() const { return track_.hasFinished(Carving); }
  /// The algorithm that is at work or about to begin, if the pane is set up.
  const Run* run() const { return isCarved() ? solving() : carving_.get(); }
  /// The run whose containers are filled at this step, if any.
  const Run* startedRun() const;

  /// A generator that has failed decides it as soon as it ends.
  Outcome outcome() const { return static_cast<Outcome>(tally_[Tally::Result]); }
  /// Once a user's code has ended with no answer.
  const Failure* failure() const;
  /// Whether that is the generator's, so that no solver has run.
  bool hasFailedToCarve() const;
  /// What its code has to show on the cells, if anything.
  const Commentary* remarks(bool showsFaults) const;
  /// Whether it has passed a phase whose code has left no trace yet.
  bool isWaiting() const;
  /// From start to goal once solved, else empty.
  std::span<const Cell> path() const;
  /// Whether its solver goes straight at any angle. Its path is then the tiles that it passes over.
  bool isAnyAngle() const { return isCarved() && plan_.solver.algorithm->isAnyAngle; }
  /// For such a solver: where its way from the start to a tile that it has come to turns.
  std::vector<Cell> cornersTo(Cell tile) const;
  /// Whether this step is the one in which the maze changes.
  bool isAtChange() const;
  /// The solver's steps, without those in which it had finished and was waiting for a change.
  Step stepsWorked() const { return track_.stepsInto(Solving) - tally_[Tally::Waited]; }
  /// The path's cost.
  std::optional<double> length() const;
  /// Known once it is carved, if the goal was chosen for being far away.
  std::optional<double> distanceToGoal() const;
  /// The cells whose neighbours the solver has listed.
  U32 expanded() const;
  /// All of them once it is carved, and before that none.
  std::span<const Cell> goals() const {
    return isCarved() ? solving()->goals() : std::span<const Cell>();
  }
  /// By what share its path costs more than the least. Known once a judged pane is solved.
  std::optional<double> excess() const;
  /// Known once a judged pane is solved.
  std::optional<bool> isShortest() const;

 private:
  /// How one search ended. It is shown only while the tally says that it has.
  struct Answer {
    std::vector<Cell> path;
    double length = 0;
    double excess = 0;
  };

  Steps setUp();
  Steps furnish();
  Steps settle();
  Steps solveUntilLastChange();
  Steps solve();
  Steps conclude();
  Steps judge(Answer& answer);
  std::vector<Cell> lay(const Edits& edits);
  Steps change(const Edits& edits);
  void addSolving();
  /// A replanner has only one.
  Run* solving() const {
    return solvings_.empty()
               ? nullptr
               : solvings_[std::min<std::size_t>(tally_[Tally::Changes], solvings_.size() - 1)]
                     .get();
  }
  const Answer& answer() const { return answers_[tally_[Tally::Changes]]; }
  Random random(Stream stream) const { return {plan_.blueprint.seed, stream}; }
  Maze& solvedMaze() const { return tiles_ ? *tiles_ : *maze_; }
  Cell cellWhileCarving(Place place) const;
  void resetTally(Cell start, Cell goal);

  PanePlan plan_;
  Space space_;
  std::optional<Space> tileSpace_;
  Tally tally_;
  Costs costs_;
  bool isPriced_ = false;
  AppliedEdits applied_;
  std::unique_ptr<Maze> maze_;
  std::unique_ptr<Maze> tiles_;
  std::unique_ptr<Run> carving_;
  /// One for the maze as it begins, and one for each change. The journal may point into any.
  std::vector<std::unique_ptr<Run>> solvings_;

  // What is slow to work out and the same on every replay.
  std::optional<std::pair<Cell, Cell>> ends_;
  std::optional<U32> leastCost_;

  std::vector<Answer> answers_;
  Track track_;
};

}  // namespace clew
