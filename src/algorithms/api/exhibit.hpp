// What an algorithm offers the inspector. None of it runs unless someone looks.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "space/cell.hpp"
#include "step/containers.hpp"

namespace clew {

/// A search's numbers for one cell, in the units of Costs.
struct Figures {
  /// The cost from the start, the estimate of the rest, and what the two make together.
  std::optional<double> g = {};
  std::optional<double> h = {};
  std::optional<double> f = {};
  /// The one to write on the cell, if that is not g.
  std::optional<double> label = {};
  /// What h is multiplied by in f.
  double weight = 1;
};

/// A data structure, as a list of cells.
struct Exhibit {
  struct Row {
    Cell cell;
    std::string note = {};
    /// True if some rows before this one are left out.
    bool afterGap = false;
  };
  struct Rows {
    std::size_t total = 0;
    std::vector<Row> rows = {};
  };
  /// A row with kNoCell is skipped.
  using Describe = std::function<Row(U32 item)>;

  /// From the front, and always with its last few items, so that both ends can be watched.
  static Exhibit queue(std::string_view title, const Container& items,
                       const Describe& describe = {});
  /// From the top.
  static Exhibit stack(std::string_view title, const Container& items,
                       const Describe& describe = {});

  std::string_view title;
  /// At most so many rows, in the order in which they would be taken.
  std::function<Rows(std::size_t most)> list;
  /// Its rows' figures, where those are not the cells' own.
  std::function<Figures(Cell)> figures = {};
};

}  // namespace clew
