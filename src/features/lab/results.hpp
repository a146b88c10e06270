#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "features/lab/trial.hpp"

namespace clew {

/// An experiment's trials so far. They may arrive in any order, and are always read in their own.
class Results {
 public:
  /// A trial, and the number of its maze.
  struct Entry {
    std::size_t maze;
    const Trial* trial;
  };

  explicit Results(Experiment experiment);

  const Experiment& experiment() const { return experiment_; }
  void add(std::size_t maze, Trial trial);
  std::size_t done() const { return done_; }

  std::vector<Entry> group(std::size_t index) const;
  /// For each square of the heat map, how many cells of a group's solutions lie in it.
  std::span<const U32> heat(std::size_t group) const { return heat_[group]; }

  /// A row for each maze and solver.
  std::string csv() const;

 private:
  Experiment experiment_;
  std::vector<std::optional<Trial>> trials_;
  std::vector<std::vector<U32>> heat_;
  std::size_t done_ = 0;
};

/// A mean, and the half width of its 95% confidence interval, which needs two values.
struct Estimate {
  double mean;
  std::optional<double> margin;
};
Estimate estimate(std::span<const double> values);

/// All that the lab plots for one selection.
Json summaryJson(const Results& results, const Selection& selection);

}  // namespace clew
