#include "api/package/maze_commands.hpp"

#include "api/package/step_reader.hpp"
#include "base/fields.hpp"
#include "maze/survey.hpp"
#include "runtime/difficulty.hpp"
#include "runtime/report.hpp"
#include "runtime/runner.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/geometry.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

using Given = const Named<"Scene">&;

PanePlan planOf(const Json& scene) {
  return PanePlan::of(sceneFromJson(scene).withChangesMade(), 0);
}

/// Other fields override those of a link, as the command's flags do.
Scene sceneOfOptions(const Json& options) {
  const Json* link = field(options, "link");
  Json fields = linkToJson(link != nullptr ? readText(*link, "link") : "");
  for (const char* name : {"start", "goal"}) {
    if (options.contains("ends")) fields.erase(name);
  }
  fields.update(options);
  Scene scene = sceneFromJson(fields);
  scene.panes.resize(1);
  scene.presentation.layers.resize(std::min<std::size_t>(scene.presentation.layers.size(), 1));
  scene.isSheet = scene.finishesTogether = false;
  return SeedRun(std::move(scene), Difficulty::fromJson(options)).next();
}

Json mazeJson(const Scene& scene, const Pane& pane) {
  const Space& space = pane.solvedSpace();
  return {{"hash", pane.maze().hash()},
          {"shape", space.info().id},
          {"width", space.size().width},
          {"height", space.size().height},
          {"cellCount", space.cellCount()},
          {"seed", scene.blueprint.seed},
          {"start", pane.tally()[Tally::Start]},
          {"goal", pane.tally()[Tally::Goal]},
          {"link", fitsInLink(scene) ? Json(sceneToLink(scene)) : Json()},
          {"scene", sceneToJson(scene)}};
}

/// As numbers, which npm/src/cells.js reads: eight for each cell, and then eight for each of its
/// ports.
std::vector<double> cellNumbers(const Pane& pane, Cell first, Cell end) {
  const Maze& maze = pane.maze();
  const Space& space = maze.space();
  std::vector<double> numbers;
  for (Cell cell = first; cell < std::min(end, space.cellCount()); ++cell) {
    const auto [x, y] = space.placeOf(cell);
    const std::uint32_t layer = y / space.size().height;
    const Point centre = centreOf(space, cell);
    const PortSet sides = space.has(Capability::Graph) ? PortSet() : space.outlineOf(cell);
    const PortSet ports = sides | maze.passages(cell);
    numbers.insert(numbers.end(), {1.0 * x, 1.0 * (y % space.size().height), 1.0 * layer, centre.x,
                                   centre.y, maze.isOpen(cell) ? 1.0 : 0.0,
                                   1.0 * pane.costs().terrainAt(cell), 1.0 * ports.size()});
    for (const Port port : ports) {
      const bool isOpen = maze.passages(cell).has(port);
      const Segment side = sides.has(port) ? segmentOf(space, cell, port) : Segment{};
      numbers.insert(numbers.end(),
                     {1.0 * indexOf(port), isOpen ? space.neighbour(cell, port) : -1.0,
                      sides.has(port) ? 1.0 : 0.0, side.isArc ? 1.0 : 0.0, side.from.x, side.from.y,
                      side.to.x, side.to.y});
    }
  }
  return numbers;
}

Json statisticsJson(const Pane& pane) {
  Survey survey(pane.solvedSpace(), pane.tally()[Tally::Start], pane.goals());
  while (!survey.takeSome(pane.maze())) continue;
  const Statistics& counts = survey.statistics();
  const std::optional<Rating> rating = ratingOf(pane);
  return {{"cells", counts.cells},
          {"deadEnds", counts.deadEnds},
          {"junctions", counts.junctions},
          {"straights", counts.straights},
          {"turns", counts.turns},
          {"loops", counts.loops},
          {"longestPath", counts.longest},
          {"decisions", counts.decisions},
          {"length", rating ? numberJson(rating->length) : Json()},
          {"effort", rating ? Json(rating->effort) : Json()}};
}

}  // namespace

void addMazeCommands(CommandGroup& group) {
  const auto runner = std::make_shared<Runner>();
  const auto carved = [runner](const Json& scene) -> const Pane& {
    return runner->run(planOf(scene), Carving);
  };
  group.add("generate", {CommandGroup::kRest}, [carved](Given options) {
    const Scene scene = sceneOfOptions(options.json);
    return Named<"Maze">{mazeJson(scene, carved(sceneToJson(scene)))};
  });
  group.add("solve", {"scene"}, [runner](Given scene) {
    const PanePlan plan = planOf(scene.json);
    if (plan.solver.algorithm == &noSolver())
      throw InputError("solve", "To solve a maze, name a solver other than none.");
    return Named<"Solution">{answerJson(runner->run(plan, Solving), true)};
  });
  group.add("place", {"scene", "cell"}, [](Given scene, Cell cell) {
    const Space space = Space::unprepared(sceneFromJson(scene.json).blueprint.solvedGrid());
    return cell < space.cellCount() ? std::optional(placeText(space, cell)) : std::nullopt;
  });
  group.add("cells", {"scene", "first", "end"}, [carved](Given scene, Cell first, Cell end) {
    const Pane& pane = carved(scene.json);
    const std::vector<double> numbers = cellNumbers(pane, first, end);
    BytesOut<> out{
        {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)}};
    const Graph* graph = pane.solvedSpace().graph();
    for (Cell node = first;
         graph != nullptr && node < std::min<std::size_t>(end, graph->nodes.size()); ++node)
      out.fields["names"].push_back(graph->nodes[node].name);
    return out;
  });
  group.add("statistics", {"scene"}, [carved](Given scene) {
    return Named<"Statistics">{statisticsJson(carved(scene.json))};
  });
  group.add("steps", {"scene", "solving", "from"},
            [readers = std::make_shared<StepReaders>()](Given scene, bool solving, Step from) {
              return Named<"Step[]">{
                  readers->read(planOf(scene.json), solving ? Solving : Carving, from)};
            });
}

}  // namespace clew
