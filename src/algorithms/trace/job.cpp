#include "algorithms/trace/job.hpp"

#include <array>
#include <vector>

#include "algorithms/api/own.hpp"
#include "algorithms/solve/heuristic.hpp"

namespace clew {
namespace {

constexpr std::array kTaskNames{"solve", "generate", "heuristic"};

bool isTwoWay(const Run& run) { return run.pick().algorithm->id.starts_with("bidirectional"); }

/// Four numbers for each cell and one more cell, and then two for each way out of them all.
std::vector<double> numbersOf(const Run& run, Task task) {
  const Space& space = run.space();
  const bool carves = task == Task::Generate;
  const double unit = run.costs().straight();
  const Heuristic h(space, run.costs(), Heuristic::Kind::Grid,
                    carves ? std::span<const Cell>() : run.goals());
  std::vector<double> cells;
  std::vector<double> ways;
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const bool exists = carves ? isCellToCarve(space, cell) : run.maze().isOpen(cell);
    const auto [x, y] = space.placeOf(cell);
    const double estimate = carves || !exists ? 0 : h.inUnits(cell) / unit;
    cells.insert(cells.end(),
                 {1.0 * x, 1.0 * y, exists ? estimate : -1, static_cast<double>(ways.size()) / 2});
    if (!exists || task == Task::Estimate) continue;
    for (const Port port : carves ? space.ports(cell) : run.maze().passages(cell)) {
      const Cell next = carves ? nextToCarve(space, cell, port) : space.neighbour(cell, port);
      if (next != kNoCell)
        ways.insert(ways.end(),
                    {1.0 * next, carves ? 1 : run.costs().of(space.move(cell, port)) / unit});
    }
  }
  cells.insert(cells.end(), {0, 0, -1, static_cast<double>(ways.size()) / 2});
  cells.insert(cells.end(), ways.begin(), ways.end());
  return cells;
}

}  // namespace

Task taskOf(const Pick& pick) {
  if (pick.algorithm == &own::generator()) return Task::Generate;
  return pick.algorithm == &own::solver() ? Task::Solve : Task::Estimate;
}

Job::Job(const Run& run)
    : code(run.pick().code), key(keyOf(run)), cellCount(run.space().cellCount()) {
  if (code->language == Code::Trace) return;
  const Task task = taskOf(run.pick());
  fields = {{"task", kTaskNames[static_cast<std::size_t>(task)]},
            {"language", code->language == Code::Python ? "python" : "js"},
            {"source", code->source},
            {"number", run.pick().codeNumber},
            {"seed", run.seed()},
            {"cells", cellCount},
            {"start", task == Task::Generate ? 0 : run.start()},
            {"goals", Json::array()},
            {"isTwoWay", isTwoWay(run)}};
  if (task != Task::Generate) fields["goals"] = std::vector(run.goals().begin(), run.goals().end());
  if (const Graph* graph = run.space().graph()) {
    Json& names = fields["names"];
    for (const Graph::Node& node : graph->nodes) names.push_back(node.name);
  }
  const std::vector<double> values = numbersOf(run, task);
  numbers.assign(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(double));
}

std::uint64_t Job::keyOf(const Run& run) {
  const Space& space = run.space();
  const Task task = taskOf(run.pick());
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t value) { hash = scramble(hash + value + 1); };
  for (const U32 value :
       {static_cast<U32>(task), static_cast<U32>(space.shape()), space.size().width,
        space.rowCount(), space.grid().weave, run.seed(), static_cast<U32>(isTwoWay(run))})
    add(value);
  add(space.grid().key);
  if (task == Task::Generate) {
    for (const std::uint8_t ports : space.allPorts()) add(ports);
    return hash;
  }
  add(std::uint64_t{run.start()} << 32 | run.costs().diagonal());
  for (const Cell goal : run.goals()) add(goal);
  for (Cell cell = 0; cell < space.cellCount(); ++cell)
    add(std::uint64_t{run.maze().at(cell).bare().bits()} << 32 | run.costs().terrainAt(cell));
  return hash;
}

bool isCellToCarve(const Space& space, Cell cell) {
  if (!space.contains(cell) || !space.has(Capability::Tiles)) return space.contains(cell);
  const auto [x, y] = space.placeOf(cell);
  return x % 2 == 1 && y % 2 == 1 && space.ports(cell) == kOrthogonal;
}

Cell nextToCarve(const Space& space, Cell cell, Port port) {
  Cell next = space.neighbour(cell, port);
  if (!space.has(Capability::Tiles)) return next;
  if (!space.ports(next).has(port)) return kNoCell;
  next = space.neighbour(next, port);
  return isCellToCarve(space, next) ? next : kNoCell;
}

}  // namespace clew
