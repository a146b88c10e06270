// The baselines: each algorithm as a tight loop over a square grid, with no stepping, marks or
// counts. They draw the same random numbers as Clew, so their mazes must equal its own.

#include <emscripten/bind.h>

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace {

using clew::Random;
using Index = std::uint32_t;

// A cell is a byte: a passage north, east, south and west in the even bits, as in Clew, and these.
constexpr std::uint8_t kInMaze = 2;
constexpr std::uint8_t kListed = 8;
constexpr std::uint8_t kBorder = 32;
enum Way : std::uint8_t { North, East, South, West };

/// A square of cells inside a border one cell thick, which spares every test for the edge.
struct Field {
  explicit Field(Index sideLength)
      : side(sideLength),
        stride(side + 2),
        offsets{0 - stride, 1, stride, 0U - 1},
        bytes(std::size_t{stride} * stride) {
    for (Index i = 0; i < stride; ++i) {
      for (const Index cell : {i, i * stride, i * stride + side + 1, (side + 1) * stride + i}) {
        bytes[cell] = kBorder;
      }
    }
  }

  Index at(Index x, Index y) const { return (y + 1) * stride + x + 1; }
  Index anyCell(Random& random) const {
    const Index cell = random.below(side * side);
    return at(cell % side, cell / side);
  }

  Index side;
  Index stride;
  std::array<Index, 4> offsets;
  std::vector<std::uint8_t> bytes;
};

using Offsets = std::array<Index, 4>;

Index carve(std::uint8_t* cells, const Offsets& offsets, Index cell, unsigned way) {
  const Index next = cell + offsets[way];
  cells[cell] |= 1U << (2 * way) | kInMaze;
  cells[next] |= 1U << (2 * (way ^ 2)) | kInMaze;
  return next;
}

/// Lists the ways to the neighbours whose flags under a mask are `wanted`, and counts them.
unsigned waysTo(const std::uint8_t* cells, const Offsets& offsets, Index cell, unsigned mask,
                unsigned wanted, std::array<unsigned, 4>& ways) {
  unsigned count = 0;
  for (unsigned way = 0; way < 4; ++way) {
    if ((cells[cell + offsets[way]] & mask) == wanted) ways[count++] = way;
  }
  return count;
}

void backtracker(Field& field, Random random) {
  std::uint8_t* cells = field.bytes.data();
  const Offsets offsets = field.offsets;
  std::vector<Index> stack{field.anyCell(random)};
  cells[stack.back()] |= kInMaze;
  std::array<unsigned, 4> ways{};
  while (!stack.empty()) {
    const Index cell = stack.back();
    if (const unsigned count = waysTo(cells, offsets, cell, kInMaze | kBorder, 0, ways)) {
      stack.push_back(carve(cells, offsets, cell, ways[random.oneOfFew(count)]));
    } else {
      stack.pop_back();
    }
  }
}

void primFrontier(Field& field, Random random) {
  std::uint8_t* cells = field.bytes.data();
  const Offsets offsets = field.offsets;
  std::vector<Index> frontier;
  std::array<unsigned, 4> ways{};
  Index cell = field.anyCell(random);
  cells[cell] |= kInMaze;
  for (;;) {
    for (const Index offset : offsets) {
      if (cells[cell + offset] != 0) continue;
      cells[cell + offset] = kListed;
      frontier.push_back(cell + offset);
    }
    if (frontier.empty()) return;
    const Index taken = random.below(frontier.size());
    cell = std::exchange(frontier[taken], frontier.back());
    frontier.pop_back();
    const unsigned count = waysTo(cells, offsets, cell, kInMaze, kInMaze, ways);
    carve(cells, offsets, cell, ways[random.oneOfFew(count)]);
  }
}

void kruskal(Field& field, Random random) {
  std::uint8_t* cells = field.bytes.data();
  const Offsets offsets = field.offsets;
  const Index side = field.side;
  const clew::Shuffle order(2 * side * side, random);
  std::vector<std::int32_t> sets(field.bytes.size(), -1);  // A parent, or minus the set's size.
  const auto find = [&](Index item) {
    while (sets[item] >= 0) {
      if (sets[sets[item]] >= 0) sets[item] = sets[sets[item]];
      item = sets[item];
    }
    return item;
  };
  for (Index rank = 0, left = side * side - 1; left > 0; ++rank) {
    const Index edge = order.itemAt(rank);
    const Index x = edge / 2 % side;
    const Index y = edge / 2 / side;
    const Way way = edge % 2 == 0 ? East : South;
    if (y >= side || (way == East ? x : y) + 1 == side) continue;
    Index larger = find(field.at(x, y));
    Index smaller = find(field.at(x, y) + offsets[way]);
    if (larger == smaller) continue;
    if (sets[larger] > sets[smaller]) std::swap(larger, smaller);
    sets[larger] += std::exchange(sets[smaller], larger);
    carve(cells, offsets, field.at(x, y), way);
    --left;
  }
}

/// It erases loops by remembering only the last way out of each cell.
void wilson(Field& field, Random random) {
  std::uint8_t* cells = field.bytes.data();
  const Offsets offsets = field.offsets;
  std::vector<std::uint8_t> exits(field.bytes.size());
  std::array<unsigned, 4> ways{};
  cells[field.anyCell(random)] |= kInMaze;
  for (Index origin = 0; origin < field.bytes.size(); ++origin) {
    if (cells[origin] != 0) continue;
    Index end = origin;
    while (cells[end] == 0) {
      const unsigned count = waysTo(cells, offsets, end, kBorder, 0, ways);
      const unsigned way = ways[random.oneOfFew(count)];
      exits[end] = static_cast<std::uint8_t>(way);
      end += offsets[way];
    }
    for (Index cell = origin; cell != end;) cell = carve(cells, offsets, cell, exits[cell]);
  }
}

void binaryTree(Field& field, Random random) {
  std::uint8_t* cells = field.bytes.data();
  const Offsets offsets = field.offsets;
  const Index side = field.side;
  for (Index y = 0; y < side; ++y) {
    for (Index x = 0, cell = field.at(0, y); x < side; ++x, ++cell) {
      const bool lastColumn = x + 1 == side;
      if (y > 0 && (lastColumn || !random.coin())) {
        carve(cells, offsets, cell, North);
      } else if (!lastColumn) {
        carve(cells, offsets, cell, East);
      }
    }
  }
}

/// The baselines, as the benchmark calls them.
class PlainLoops {
 public:
  void generate(const std::string& id, Index side, const std::string& seed) {
    constexpr std::array<std::pair<std::string_view, void (*)(Field&, Random)>, 5> kGenerators{
        {{"backtracker", backtracker},
         {"prim-frontier", primFrontier},
         {"kruskal", kruskal},
         {"wilson", wilson},
         {"binary-tree", binaryTree}}};
    field_ = Field(side);
    for (const auto& [name, generator] : kGenerators) {
      if (name == id) generator(field_, Random(seed, clew::Stream::Carving));
    }
  }

  /// The length of the path between opposite corners of the last maze.
  Index bfs() const {
    const std::uint8_t* cells = field_.bytes.data();
    const Offsets offsets = field_.offsets;
    const Index start = field_.at(0, 0);
    const Index goal = field_.at(field_.side - 1, field_.side - 1);
    std::vector<std::uint8_t> cameBy(field_.bytes.size());  // One more than the way, or 0.
    std::vector<Index> queue(field_.bytes.size());
    queue[0] = start;
    cameBy[start] = 1;
    for (Index front = 0, back = 1; queue[front] != goal; ++front) {
      const Index cell = queue[front];
      for (unsigned way = 0; way < 4; ++way) {
        const Index next = cell + offsets[way];
        if ((cells[cell] >> (2 * way) & 1U) == 0 || cameBy[next] != 0) continue;
        cameBy[next] = static_cast<std::uint8_t>(way + 1);
        queue[back++] = next;
      }
    }
    std::vector<Index> path{goal};
    while (path.back() != start) path.push_back(path.back() - offsets[cameBy[path.back()] - 1]);
    return path.size() - 1;
  }

  /// The last maze, with its border.
  emscripten::val cells() const {
    return emscripten::val(emscripten::typed_memory_view(field_.bytes.size(), field_.bytes.data()));
  }

 private:
  Field field_{0};
};

}  // namespace

EMSCRIPTEN_BINDINGS(plainLoops) {
  emscripten::class_<PlainLoops>("PlainLoops")
      .constructor()
      .function("generate", &PlainLoops::generate)
      .function("bfs", &PlainLoops::bfs)
      .function("cells", &PlainLoops::cells);
}
