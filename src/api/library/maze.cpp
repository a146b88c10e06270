#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "api/library/guard.hpp"
#include "io/read/read.hpp"
#include "io/write/export.hpp"
#include "io/write/losses.hpp"
#include "io/write/tiled.hpp"
#include "scene/link.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew::core {

std::string_view version() { return CLEW_VERSION; }

struct Maze::Data {
  explicit Data(const Json& json, std::vector<std::string> told = {})
      : scene(sceneFromJson(json)), pane(planOf(scene)), notices(std::move(told)) {
    requireNoCode(pane.plan().generator);
    pane.runTo({Carving, kEnd});
  }

  static PanePlan planOf(const Scene& scene) {
    return PanePlan::of(scene.withChangesMade(), 0).unjudged();
  }

  Cell checked(Cell cell) const {
    if (cell < pane.solvedSpace().cellCount()) return cell;
    throw Error("There is no cell " + std::to_string(cell) + " in a maze of " +
                std::to_string(pane.solvedSpace().cellCount()) + ".");
  }

  Scene scene;
  Pane pane;
  std::vector<std::string> notices;
};

Maze::Maze(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Maze Maze::fromLink(std::string_view link) {
  return guarded([&] { return Maze(std::make_shared<Data>(linkToJson(link))); });
}

Maze Maze::fromFile(std::string_view bytes) { return fromFileWith(bytes, {}); }

Maze Maze::fromFileWith(std::string_view bytes, const ReadingOptions& options) {
  const auto given = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  return guarded([&] {
    Corrections corrections{.start = given(options.start),
                            .goal = given(options.goal),
                            .layer = given(options.layer),
                            .encoding = given(options.encoding)};
    if (!options.legend.empty()) corrections.legend = rolesFromText(options.legend);
    if (!options.edges.empty()) corrections.edges = edgesFromText(options.edges);
    Reading reading = readFile(bytes, corrections).checked();
    return Maze(std::make_shared<Data>(reading.scene, std::move(reading.notices)));
  });
}

const std::vector<std::string>& Maze::notices() const { return data_->notices; }

std::size_t Maze::cellCount() const { return data_->pane.solvedSpace().cellCount(); }

bool Maze::isOpen(Cell cell) const { return data_->pane.maze().isOpen(data_->checked(cell)); }

std::vector<Cell> Maze::passages(Cell cell) const {
  std::vector<Cell> cells;
  if (!isOpen(cell)) return cells;
  for (const Port port : data_->pane.maze().passages(cell))
    cells.push_back(data_->pane.solvedSpace().neighbour(cell, port));
  return cells;
}

int Maze::cost(Cell cell) const {
  const Costs& costs = data_->pane.costs();
  data_->checked(cell);
  return costs.hasTerrain() ? static_cast<int>(costs.terrainAt(cell)) : 1;
}

Place Maze::placeOf(Cell cell) const {
  const clew::Place place = data_->pane.solvedSpace().placeOf(data_->checked(cell));
  return {place.x, place.y % data_->pane.solvedSpace().size().height};
}

std::uint32_t Maze::layerOf(Cell cell) const {
  const Space& space = data_->pane.solvedSpace();
  return space.placeOf(data_->checked(cell)).y / space.size().height;
}

std::string Maze::nameOf(Cell cell) const {
  const Space& space = data_->pane.solvedSpace();
  return space.graph() != nullptr ? placeName(space, data_->checked(cell))
                                  : placeText(space, data_->checked(cell));
}

double Maze::costOfMove(Cell from, Cell to) const {
  const std::vector<Cell> ways = passages(from);
  if (std::ranges::count(ways, to) == 0)
    throw Error("No passage leads from cell " + std::to_string(from) + " to cell " +
                std::to_string(to) + ".");
  return data_->pane.costs().lengthOf(data_->pane.solvedSpace(), std::array{from, to});
}

Point Maze::centreOf(Cell cell) const {
  const clew::Point centre = clew::centreOf(data_->pane.solvedSpace(), data_->checked(cell));
  return {centre.x, centre.y};
}

Cell Maze::start() const { return data_->pane.tally()[Tally::Start]; }

Cell Maze::goal() const { return data_->pane.tally()[Tally::Goal]; }

std::string Maze::hash() const { return data_->pane.maze().hash(); }

Solution Maze::solve(std::string_view solver) const {
  PanePlan plan = Data::planOf(data_->scene);
  plan.solver =
      guarded([&] { return pickFromJson(solver, solverRole(), plan.blueprint.solvedShape()); });
  // A solver leaves its marks in the maze, so it gets one of its own.
  Pane pane(std::move(plan));
  pane.runTo({Solving, kEnd});
  Outcome outcome = Outcome::GaveUp;
  if (pane.outcome() == clew::Outcome::Solved) outcome = Outcome::Solved;
  if (pane.outcome() == clew::Outcome::NoPath) outcome = Outcome::NoPath;
  return {outcome,
          {pane.path().begin(), pane.path().end()},
          pane.length(),
          pane.tally()[Tally::Visited]};
}

std::string Maze::write(std::string_view format, bool withSolution) const {
  std::ostringstream file;
  guarded([&] {
    if (format == "tileset") return writeTileset(file);
    Export what(data_->scene, 0);
    what.withSolution = withSolution;
    formatFor(std::string(format), data_->scene.blueprint.solvedShape()).write(file, what);
  });
  return std::move(file).str();
}

std::vector<std::string> Maze::lossesIn(std::string_view format) const {
  return guarded([&] {
    Export what(data_->scene, 0);
    return lossesOf(formatFor(std::string(format), data_->scene.blueprint.solvedShape()), what);
  });
}

}  // namespace clew::core
