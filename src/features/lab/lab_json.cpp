#include <cmath>
#include <stdexcept>

#include "features/lab/lab.hpp"
#include "runtime/pane.hpp"
#include "scene/endpoints.hpp"
#include "scene/link.hpp"
#include "scene/pick_json.hpp"
#include "space/geometry.hpp"
#include "space/place_text.hpp"
#include "step/budgets.hpp"

namespace clew {
namespace {

/// Enough to find how often a wall is open to within 2 percentage points, 19 times in 20.
constexpr U32 kSeedsForWalls = 2500;
constexpr U32 kSeedsForEachMaze = 100;

/// A size of a shape that is no larger, with at most so many cells.
Size shrunk(const Experiment& experiment, Size size, std::uint64_t mostCells) {
  const Size smallest = infoOf(experiment.shape).smallest;
  while (experiment.cellsAt(size) > mostCells && size != smallest) {
    const U32 longest = std::max(size.width, size.height) - 1;
    size = {std::clamp(longest, smallest.width, size.width),
            std::clamp(longest, smallest.height, size.height)};
  }
  return size;
}

/// A wall, or where there can be none, the passage itself: a graph's edge, or a dash for a stair.
Segment lineAt(const Space& space, Side side) {
  const Point here = centreOf(space, side.cell);
  if (space.has(Capability::Graph))
    return {here, centreOf(space, space.neighbour(side.cell, side.port))};
  if (!space.outlineOf(side.cell).has(side.port))
    return {here - Point{0.15, 0}, here + Point{0.15, 0}};
  return segmentOf(space, side.cell, side.port);
}

/// As x and y by turns. An arc gets a point in its middle.
Json lineJson(const Space& space, Side side) {
  const Segment segment = lineAt(space, side);
  const Point centre =
      space.embedding().boxOf(space.placeOf(side.cell).y / space.size().height).centre();
  std::vector<Point> points{segment.from, segment.to};
  if (segment.isArc) {
    const Point out = segment.middle() - centre;
    points.insert(points.begin() + 1,
                  centre + out * (lengthOf(segment.from - centre) / lengthOf(out)));
  }
  Json line = Json::array();
  for (const auto [x, y] : points) {
    for (const double value : {x, y}) line.push_back(std::round(100 * value) / 100);
  }
  return line;
}

/// Its border, and the inner walls that are given.
Json gridJson(const Space& space, const std::vector<Side>& walls) {
  Json json{{"size", sizeText(space.shape(), space.size())},
            {"extent", {extentOf(space).x, extentOf(space).y}},
            {"border", Json::array()},
            {"walls", Json::array()}};
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    for (const Port port : space.outlineOf(cell) - space.ports(cell))
      json["border"].push_back(lineJson(space, {cell, port}));
  }
  for (const Side wall : walls) json["walls"].push_back(lineJson(space, wall));
  return json;
}

}  // namespace

void Lab::addCommands(CommandGroup& group) {
  using Trials = std::vector<std::vector<U32>>;
  group.addQuery("plan", {"link", "keepsResults"},
                 [this](const std::string& link, std::optional<bool> keeps) {
                   return Named<"Lab.Plan">{plan(link, keeps.value_or(false))};
                 });
  group.addQuery("sample", {"generator"}, [this](std::size_t generator) {
    return Named<"Lab.Sample">{sampleJson(generator)};
  });
  jobs_.addCommands(group);
  // Users' code must have been run for a maze, or a sample, before that is asked for.
  group.addQuery("job", {"maze"}, [this](std::size_t maze) { return jobFor(maze); });
  group.addQuery("sampleJob", {"generator"}, [this](std::size_t generator) {
    const std::unique_ptr<Pane> waiting =
        paneAwaitingTrace(PanePlan::of(sampleScene(generator), 0));
    return waiting ? jobs_.give(*waiting->run()) : std::nullopt;
  });
  group.addQuery("grids", [this] { return Named<"Lab.Grids | null">{gridsJson()}; });
  // It works in slices, and answers null until it is done.
  group.addQuery("study", {"generator"}, [this](const std::string& generator) {
    return Named<"Lab.Study | null">{continueStudy(generator)};
  });
  group.addQuery("run", {"first", "count"}, [this](std::size_t first, std::size_t count) {
    Trials trials;
    for (std::size_t maze = first; maze < first + count; ++maze)
      trials.push_back(packed(runTrial(results().experiment(), maze)));
    return trials;
  });
  group.addQuery("add", {"first", "trials"}, [this](std::size_t maze, const Trials& trials) {
    for (const std::vector<U32>& numbers : trials)
      results().add(maze++, unpacked(numbers, results().experiment().solvers.size()));
  });
  group.addQuery("summary",
                 [this] { return Named<"Lab.Summary">{summaryJson(results(), selection_)}; });
  group.addQuery("csv", [this] { return results().csv(); });
}

Json Lab::plan(const std::string& link, bool keepsResults) {
  const Json given = linkToJson(link);
  const Experiment experiment = experimentFromJson(given);
  selection_ = selectionFromJson(given, experiment);
  const bool isNew = !keepsResults || !results_ || results_->experiment() != experiment;
  if (isNew) {
    results_.emplace(experiment);
    study_.reset();
  }
  const Json fields = experimentToJson(experiment, selection_);
  return {{"fields", fields},
          {"link", fieldsToLink(fields)},
          {"mazes", experiment.mazeCount()},
          {"code", codeToJson(experiment.code)},
          {"isNew", isNew}};
}

Jobs::Given Lab::jobFor(std::size_t maze) {
  const Experiment& experiment = results().experiment();
  PanePlan plan = PanePlan::of(experiment.sceneOf(maze), 0);
  std::unique_ptr<Pane> waiting = paneAwaitingTrace(plan);
  for (const Pick& solver : experiment.solvers) {
    plan.solver = solver;
    if (!waiting && solver.code) waiting = paneAwaitingTrace(plan);
  }
  return waiting ? jobs_.give(*waiting->run()) : std::nullopt;
}

/// The first maze of a selected group, or a smaller one like it if its walls could not be seen.
Scene Lab::sampleScene(std::size_t generator) {
  constexpr std::uint64_t kMostCells = 1600;
  const Experiment& experiment = results().experiment();
  Scene scene = experiment.sceneOf(experiment.groupOf(selection_.condition, generator));
  if (!experiment.graph)
    scene.blueprint.size = shrunk(experiment, scene.blueprint.size, kMostCells);
  scene.ends = cornersOf(scene.blueprint.grid());
  scene.panes[0].solver = Pick::withDefaults(noSolver());
  return scene;
}

Json Lab::sampleJson(std::size_t generator) {
  const Scene scene = sampleScene(generator);
  Pane pane(PanePlan::of(scene, 0));
  pane.runTo({Carving, kEnd});
  const Maze& maze = pane.maze();
  const bool isGraph = maze.space().has(Capability::Graph);
  std::vector<Side> walls = innerWalls(maze.space());
  std::erase_if(walls, [&](Side wall) {
    // A graph has no walls, so its passages are drawn in their place.
    if (isGraph) return !maze.passages(wall.cell).has(wall.port);
    const bool isInRock =
        !maze.isOpen(wall.cell) && !maze.isOpen(maze.space().neighbour(wall.cell, wall.port));
    return isInRock || maze.passages(wall.cell).has(wall.port) ||
           !maze.space().outlineOf(wall.cell).has(wall.port);
  });
  // A wall on a seam stands on both its sides.
  for (const Side wall : std::vector(walls)) {
    if (!isGraph && !isFlush(maze.space(), wall.cell, wall.port))
      walls.push_back(maze.space().across(wall.cell, wall.port));
  }
  Json json = gridJson(maze.space(), walls);
  json["link"] = sceneToLink(scene, {kEnd});
  return json;
}

Grid Lab::mappedGrid() {
  constexpr std::uint64_t kMostCells = 144;
  const Experiment& experiment = results().experiment();
  Blueprint blueprint = experiment.sceneOf(0).blueprint;
  const Size least =
      std::ranges::min(experiment.sizes, {}, [&](Size size) { return experiment.cellsAt(size); });
  if (!experiment.graph) blueprint.size = shrunk(experiment, least, kMostCells);
  return blueprint.grid();
}

/// Null if there is no uniform generator to compare with, or the graph is too large to map.
Json Lab::gridsJson() {
  constexpr std::uint64_t kMostNodes = 1000;
  const Grid grid = mappedGrid();
  const auto registry = generatorRole().registry;
  const auto uniform = std::ranges::find_if(registry, [&](const Algorithm& one) {
    return one.guarantee == Guarantee::Uniform && one.worksOn(grid.shape);
  });
  if (uniform == registry.end() || (grid.graph && grid.graph->pieces > 1) ||
      grid.cellCount() > kMostNodes)
    return nullptr;
  const Space mapped(grid);
  Json json{{"uniform", uniform->id}, {"mapped", gridJson(mapped, innerWalls(mapped))}};
  if (const std::optional<Grid> tinyGrid = tinyGridLike(grid)) {
    const Space tiny(*tinyGrid);
    json["tiny"] = gridJson(tiny, innerWalls(tiny));
    json["tiny"]["mazes"] = allPerfectMazes(tiny);
  }
  return json;
}

Json Lab::continueStudy(const std::string& generator) {
  const Pick pick = pickFromJson(generator, generatorRole(), results().experiment().shape);
  if (!study_ || study_->generator != pick) {
    Study fresh{pick, {pick, mappedGrid(), kSeedsForWalls}, {}, {}};
    if (const std::optional<Grid> tiny = tinyGridLike(mappedGrid())) {
      fresh.possible = allPerfectMazes(Space(*tiny));
      fresh.mazes.emplace(pick, *tiny, kSeedsForEachMaze * static_cast<U32>(fresh.possible.size()));
    }
    study_.emplace(std::move(fresh));
  }
  auto& [_, walls, mazes, possible] = *study_;
  const Deadline deadline = Deadline::in(kSliceMilliseconds);
  if (!walls.countSome(deadline) || (mazes && !mazes->countSome(deadline))) return nullptr;
  Json json{{"seeds", walls.seeds()}, {"opened", walls.opened()}};
  if (!mazes) return json;
  std::vector<U32> made;
  made.reserve(possible.size());
  for (const U32 maze : possible) made.push_back(mazes->timesMade(maze));
  const auto [chiSquared, freedom, chance] = fairnessOf(made);
  json["tiny"] = {
      {"made", made}, {"chiSquared", chiSquared}, {"freedom", freedom}, {"chance", chance}};
  return json;
}

Results& Lab::results() {
  if (!results_) throw std::logic_error("No experiment has been planned.");
  return *results_;
}

}  // namespace clew
