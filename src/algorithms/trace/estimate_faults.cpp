#include "algorithms/trace/estimate_faults.hpp"

#include "maze/least_costs.hpp"

namespace clew {

std::vector<EstimateFault> faultsOfEstimates(const Maze& maze, const Costs& costs,
                                             std::span<const Cell> goals,
                                             std::span<const double> estimates) {
  // A square root that is right may still be rounded up.
  constexpr double kRounding = 1e-9;
  const Space& space = maze.space();
  const double unit = costs.straight();
  const std::vector<std::uint64_t> truths = leastCostsTo(maze, costs, goals);
  std::vector<EstimateFault> faults(space.cellCount());
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    for (const Port port : maze.passages(cell)) {
      const Move move = space.move(cell, port);
      if (estimates[cell] > costs.of(move) / unit + estimates[move.to] + kRounding)
        faults[cell] = EstimateFault::Inconsistent;
    }
    if (truths[cell] != kUnreachable &&
        estimates[cell] > static_cast<double>(truths[cell]) / unit + kRounding)
      faults[cell] = EstimateFault::Overestimate;
  }
  return faults;
}

}  // namespace clew
