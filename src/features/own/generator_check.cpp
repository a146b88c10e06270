// Checks that a generator's mazes are perfect, and measures its bias.

#include <map>

#include "algorithms/api/own.hpp"
#include "algorithms/trace/job.hpp"
#include "features/own/check.hpp"
#include "maze/least_costs.hpp"
#include "maze/uniformity.hpp"
#include "scene/endpoints.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

constexpr U32 kCheckedMazes = 200;
/// The fewest at which the chi-squared test can be trusted.
constexpr U32 kTriesForEachMaze = 5;

struct Soundness {
  U32 cells = 0;
  U32 deadEnds = 0;
  U32 loops = 0;
  Cell firstCutOff = kNoCell;
};

Soundness soundnessOf(const Pane& pane) {
  const Maze& maze = pane.maze();
  const Cell start = pane.tally()[Tally::Start];
  const std::vector<std::uint64_t> least = leastCostsTo(maze, pane.costs(), {&start, 1});
  Soundness found;
  U32 passageEnds = 0;
  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    if (least[cell] == kUnreachable) {
      found.firstCutOff = std::min(found.firstCutOff, cell);
      continue;
    }
    ++found.cells;
    passageEnds += maze.passages(cell).size();
    found.deadEnds += maze.passages(cell).size() == 1 ? 1U : 0U;
  }
  found.loops = passageEnds / 2 + 1 - found.cells;
  return found;
}

class GeneratorCheck final : public Check {
 public:
  /// On tiles a generator is given the cells of a square maze, and squares stand in for any shape
  /// that has no tiny grid.
  GeneratorCheck(const Code& code, Shape shape)
      : pick_{.algorithm = &own::generator(), .values = {}, .codeNumber = 1, .code = copyOf(code)},
        shape_(infoOf(shape).meets({Capability::Walls, Capability::Regular}) ? shape
                                                                             : Shape::Square) {}

  Json report() const override {
    Json json{{"task", "generate"}, {"mazes", mazes_}, {"perfect", perfect_}};
    if (failure_) json["failure"] = *failure_;
    if (made_.empty()) return json;
    json["deadEnds"] = {1.0 * deadEnds_[0] / cells_, 1.0 * deadEnds_[1] / cells_};
    json["bias"] = {{"size", sizeText(shape_, tinyGrid().size)},
                    {"made", made_},
                    {"chance", fairnessOf(made_).chance}};
    return json;
  }

 private:
  Scene sceneAt(Size size, U32 seed) const {
    Scene scene;
    scene.blueprint.shape = shape_;
    scene.blueprint.size = size;
    scene.blueprint.seed = std::to_string(seed);
    scene.ends = cornersOf({shape_, size});
    scene.panes = {{pick_, Pick::withDefaults(noSolver())}};
    scene.code = {pick_.code};
    return scene;
  }

  Steps run() override {
    for (bool isStopped = false; mazes_ < kCheckedMazes && !isStopped;) {
      setProgress(0.3 * mazes_ / kCheckedMazes);
      const U32 side = std::max(2 + mazes_ / 20, infoOf(shape_).smallest.width);
      const U32 width = side + (infoOf(shape_).has(Capability::Rings) ? 0 : mazes_ % 2);
      const Scene scene = sceneAt({width, side}, ++mazes_);
      co_await tracesFor(PanePlan::of(scene, 0));
      isStopped = judge(scene) == Outcome::GaveUp;
    }
    if (!failure_) co_await countTinyMazes();
  }

  Outcome judge(const Scene& scene) {
    PanePlan plan = PanePlan::of(scene, 0);
    Pane pane(plan);
    pane.runTo({Solving, kEnd});
    const Soundness found = soundnessOf(pane);
    Failure fault;
    if (found.loops > 0) fault = {"This maze has " + counted(found.loops, "loop") + "."};
    if (found.firstCutOff != kNoCell)
      fault = {"In this maze, " + placeName(pane.space(), found.firstCutOff) +
               " cannot be reached from " + placeName(pane.space(), pane.tally()[Tally::Start]) +
               "."};
    if (const Failure* failure = pane.failure()) fault = *failure;
    perfect_ += fault.message.empty() ? 1U : 0U;
    if (!fault.message.empty() && !failure_) {
      failure_ = {{"message", fault.message}, {"line", fault.line}, {"scene", sceneToJson(scene)}};
      (*failure_)["scene"]["step"] =
          found.loops > 0 && pane.failure() == nullptr ? Json(firstLoopOf(plan)) : Json("end");
    }

    plan.generator = pickFromJson("wilson", generatorRole(), shape_);
    Pane uniform(plan);
    uniform.runTo({Carving, kEnd});
    cells_ += pane.space().cellCount();
    deadEnds_[0] += found.deadEnds;
    deadEnds_[1] += soundnessOf(uniform).deadEnds;
    return pane.outcome();
  }

  /// The first step that joins two cells which were joined already.
  static Step firstLoopOf(const PanePlan& plan) {
    Pane pane(plan);
    pane.runTo({Carving, 0});
    const std::vector<Side> walls = innerWalls(pane.space());
    while (!pane.isCarved()) {
      pane.runTo({Carving, pane.track().step() + 1});
      DisjointSets regions("", pane.space().cellCount());
      while (!regions.prepareSome()) continue;
      for (const Side wall : walls) {
        if (!pane.maze().passages(wall.cell).has(wall.port)) continue;
        const U32 one = regions.find(wall.cell);
        const U32 other = regions.find(pane.space().neighbour(wall.cell, wall.port));
        if (one == other) return pane.track().step();
        regions.unite(one, other);
      }
    }
    return pane.track().step();
  }

  /// Every regular shape with walls has one.
  Grid tinyGrid() const { return tinyGridLike({shape_, {}}).value_or(Grid{shape_, {2, 2}}); }

  Steps countTinyMazes() {
    const Space tiny(tinyGrid());
    const std::vector<Side> walls = innerWalls(tiny);
    const std::vector<U32> all = allPerfectMazes(tiny);
    const U32 tries = kTriesForEachMaze * static_cast<U32>(all.size());
    std::map<U32, U32> made;
    for (U32 seed = 1; seed <= tries; ++seed) {
      setProgress(0.3 + 0.7 * seed / tries);
      const Scene scene = sceneAt(tiny.size(), seed);
      co_await tracesFor(PanePlan::of(scene, 0));
      Pane pane(PanePlan::of(scene, 0));
      pane.runTo({Solving, kEnd});
      U32 maze = 0;
      for (std::size_t i = 0; i < walls.size(); ++i)
        maze |= (pane.maze().passages(walls[i].cell).has(walls[i].port) ? 1U : 0U) << i;
      if (pane.failure() != nullptr || !std::ranges::binary_search(all, maze)) {
        ++mazes_;
        judge(scene);
        co_return;
      }
      ++made[maze];
    }
    for (const U32 maze : all) made_.push_back(made[maze]);
  }

  Pick pick_;
  Shape shape_;
  U32 mazes_ = 0;
  U32 perfect_ = 0;
  U32 cells_ = 0;
  /// Of the code's mazes, and of a uniform generator's.
  std::array<U32, 2> deadEnds_{};
  std::vector<U32> made_;
  std::optional<Json> failure_;
};

}  // namespace

std::unique_ptr<Check> checkGenerator(const Code& code, Shape shape) {
  return std::make_unique<GeneratorCheck>(code, shape);
}

}  // namespace clew
