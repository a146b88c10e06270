#include "io/read/legend.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "base/text.hpp"

namespace clew {
namespace {

using Names = std::span<const std::string_view>;

// Each list is in order of preference.
constexpr auto kWalls =
    std::to_array<std::string_view>({"#", "\u2588", "%", "\u2593", "\u25a0", "\u2b1b", "\U0001f9f1",
                                     "X", "x", "1", "true", "W", "w", "@", "*", "+"});
constexpr auto kFloors = std::to_array<std::string_view>(
    {"", ".", "0", "false", "\u00b7", "\u2591", "\u25a1", "\u2b1c", "-", "_"});
/// Floor too, as these are how solutions are drawn.
constexpr auto kTrails =
    std::to_array<std::string_view>({"*", "+", "\u2022", "<", ">", "^", "v", "o"});
constexpr auto kStarts = std::to_array<std::string_view>({"start", "s", "a", "p", "o", "2", "@"});
constexpr auto kGoals = std::to_array<std::string_view>(
    {"goal", "end", "finish", "exit", "e", "g", "f", "b", "x", "3", "t", "z", "$"});

/// A symbol that occurs more often than this is not a start that was typed twice.
constexpr std::size_t kMostStarts = 3;
/// Nor, past this, is it a goal: a micromouse maze has up to twelve.
constexpr std::size_t kMostGoals = 10'000;

bool isIn(Names list, const std::string& name) {
  return std::ranges::count(list, lowerCased(name)) > 0;
}

/// How many of the tiles in a ring so far in from the border are not a symbol, and how many there
/// are.
std::pair<std::size_t, std::size_t> othersInRing(const Symbols& symbols, std::size_t inset,
                                                 std::size_t symbol) {
  std::pair<std::size_t, std::size_t> counts{};
  for (std::size_t y = inset; y + inset < symbols.height && 2 * inset < symbols.width; ++y) {
    const bool whole = y == inset || y + inset + 1 == symbols.height;
    for (std::size_t x = inset; x + inset < symbols.width;
         x += whole ? 1 : std::max<std::size_t>(symbols.width - 2 * inset - 1, 1)) {
      counts.first += symbols.at(x, y) != symbol ? 1U : 0U;
      ++counts.second;
    }
  }
  return counts;
}

bool isBorder(const Symbols& symbols, std::size_t inset, std::size_t symbol) {
  const auto [others, all] = othersInRing(symbols, inset, symbol);
  return all >= 16 && others <= std::max<std::size_t>(2, inset == 0 ? all / 10 : 4) &&
         4 * others <= all;
}

/// Whether the tiles that are not a symbol mostly hang together, as a maze's floor does.
bool leavesFloor(const Symbols& symbols, std::size_t symbol) {
  std::vector<bool> open(symbols.cells.size());
  std::size_t total = 0;
  for (std::size_t i = 0; i < open.size(); ++i)
    total += (open[i] = symbols.cells[i] != symbol) ? 1U : 0U;
  for (std::size_t first = 0; first < open.size(); ++first) {
    std::size_t size = 0;
    for (std::vector<std::size_t> stack(open[first] ? 1 : 0, first); !stack.empty();) {
      const std::size_t tile = stack.back();
      stack.pop_back();
      if (tile >= open.size() || !open[tile]) continue;
      open[tile] = false;
      ++size;
      stack.insert(stack.end(), {tile - 1, tile + 1, tile - symbols.width, tile + symbols.width});
    }
    if (5 * size >= 2 * total) return true;
  }
  return false;
}

class Reader {
 public:
  explicit Reader(const Symbols& symbols)
      : symbols_(&symbols), counts_(symbols.names.size()), byCount_(counts_.size()) {
    for (const std::uint8_t symbol : symbols.cells) ++counts_[symbol];
    std::iota(byCount_.begin(), byCount_.end(), std::size_t{0});
    std::ranges::stable_sort(byCount_, std::greater(),
                             [&](std::size_t symbol) { return counts_[symbol]; });
    legend_.meanings.resize(counts_.size());
  }

  Legend read(const std::optional<std::string>& walls) {
    walls ? takeWalls(*walls) : guessWall();
    for (const std::size_t symbol : byCount_) {
      if (isIn(kFloors, name(symbol))) give(symbol, Meaning::Floor);
      if (legend_.wallChoices.size() < 6 && counts_[symbol] > kMostStarts)
        legend_.wallChoices.push_back(shown(symbol));
    }
    const auto isFloor = [&](std::size_t symbol) {
      return legend_.meanings[symbol] == Meaning::Floor && counts_[symbol] > 0;
    };
    // Floor may be any symbol at all, if it is the commonest but for the wall.
    const auto commonest = std::ranges::find_if(
        byCount_, [&](std::size_t symbol) { return legend_.meanings[symbol] != Meaning::Wall; });
    if (commonest != byCount_.end() && counts_[*commonest] > kMostStarts)
      give(*commonest, Meaning::Floor);
    const auto floor = std::ranges::find_if(byCount_, isFloor);
    legend_.floorIsBlank = floor == byCount_.end() || *floor == Symbols::kBlank || hasInnerBlank();

    if (legend_.wall == "%") readPacman();
    findMarkers(symbols_->names, counts_, legend_.meanings);
    for (const std::size_t symbol : byCount_) {
      if (walls || isIn(kTrails, name(symbol))) give(symbol, Meaning::Floor);
    }
    return legend_;
  }

 private:
  const std::string& name(std::size_t symbol) const { return symbols_->names[symbol]; }
  std::string shown(std::size_t symbol) const {
    return symbol == Symbols::kBlank ? "blank" : name(symbol);
  }
  std::optional<std::size_t> find(std::string_view wanted) const {
    const auto found = std::ranges::find_if(symbols_->names, [&](const std::string& one) {
      return (one.size() > 1 ? lowerCased(one) : one) == wanted;
    });
    return found == symbols_->names.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - symbols_->names.begin()));
  }
  void give(std::size_t symbol, Meaning meaning) {
    if (legend_.meanings[symbol] == Meaning::Unknown) legend_.meanings[symbol] = meaning;
  }
  void makeWall(std::size_t symbol) {
    give(symbol, Meaning::Wall);
    legend_.wall += (legend_.wall.empty() ? "" : ",") + shown(symbol);
  }

  bool hasInnerBlank() const {
    const auto& cells = symbols_->cells;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (cells[i - 1] == Symbols::kBlank && cells[i] != Symbols::kBlank &&
          i % symbols_->width != 0)
        return true;
    }
    return false;
  }

  void takeWalls(const std::string& walls) {
    for (const std::string& wall : split(walls, ',')) {
      const std::string name = wall.size() > 1 ? lowerCased(wall) : wall;
      const std::optional<std::size_t> symbol = find(name == "blank" ? "" : name);
      if (!symbol)
        throw InputError("wall", "The maze has no \"" + wall.substr(0, 30) + "\" to be its wall.");
      makeWall(*symbol);
    }
  }

  void guessWall() {
    const std::optional<std::size_t> zero = find("0");
    const std::optional<std::size_t> one = find("1");
    const std::size_t leastOfWall =
        counts_[byCount_[std::min<std::size_t>(1, byCount_.size() - 1)]];
    if (zero && one && std::max(counts_[*zero], counts_[*one]) == counts_[byCount_[0]])
      return chooseDigit(*zero, *one);
    for (const std::string_view wall : kWalls) {
      const std::optional<std::size_t> symbol = find(wall);
      const bool mayBeOther = isIn(kGoals, std::string(wall)) || isIn(kTrails, std::string(wall)) ||
                              isIn(kStarts, std::string(wall));
      if (!symbol || (mayBeOther && (counts_[*symbol] < leastOfWall || counts_[*symbol] < 2)))
        continue;
      if (isIn(kTrails, std::string(wall)) &&
          2 * othersInRing(*symbols_, 0, *symbol).first >
              othersInRing(*symbols_, 0, *symbol).second &&
          find("e"))
        continue;
      return makeWall(*symbol);
    }
    for (const std::size_t symbol : byCount_) {
      if (symbol != Symbols::kBlank && isBorder(*symbols_, 0, symbol) &&
          (!isIn(kFloors, name(symbol)) || counts_[Symbols::kBlank] > kMostStarts))
        return makeWall(symbol);
    }
    if (std::ranges::none_of(symbols_->names, [](const std::string& other) {
          return other == "." || other == "0";
        })) {
      refuseFile("There is no maze in this file: nothing from " + symbols_->where(0, 0) +
                 " on looks like a wall. If it is one, say which symbols are wall.");
    }
    legend_.wall = "nothing";
  }

  /// 1 is wall, unless the border is of 0 and is not just a margin, or an open field's edge.
  void chooseDigit(std::size_t zero, std::size_t one) {
    const bool zeroBorder = isBorder(*symbols_, 0, zero);
    makeWall(zeroBorder && !isBorder(*symbols_, 1, one) && leavesFloor(*symbols_, zero) ? zero
                                                                                        : one);
    give(one, Meaning::Floor);
    if (legend_.wall == "1" && !isBorder(*symbols_, 0, one)) {
      legend_.notices.emplace_back(
          "The border does not tell whether 0 or 1 is wall, so it is taken to be 1.");
    }
  }

  /// With a P, dots are goals, G is a ghost and o a capsule.
  void readPacman() {
    if (!find("P") && !find("p")) return;
    const std::optional<std::size_t> dot = find(".");
    if (dot && counts_[*dot] <= kMostGoals && (counts_[Symbols::kBlank] > 0 || counts_[*dot] == 1))
      legend_.meanings[*dot] = Meaning::Goal;
    if (const auto ghost = find("G"); ghost && dot) give(*ghost, Meaning::Enemy);
    if (const auto capsule = find("o")) give(*capsule, Meaning::Coin);
  }

  const Symbols* symbols_;
  std::vector<std::size_t> counts_;
  std::vector<std::size_t> byCount_;
  Legend legend_;
};

}  // namespace

Legend legendOf(const Symbols& symbols, const std::optional<std::string>& walls) {
  return Reader(symbols).read(walls);
}

void findMarkers(const std::vector<std::string>& names, const std::vector<std::size_t>& counts,
                 std::vector<Meaning>& meanings) {
  const auto matching = [&](std::string_view letter, std::size_t most) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (meanings[i] == Meaning::Unknown && counts[i] <= most && lowerCased(names[i]) == letter)
        found.push_back(i);
    }
    return found;
  };
  const auto giveFirst = [&](Names letters, Meaning meaning) {
    for (const std::string_view letter : letters) {
      const std::size_t most =
          meaning == Meaning::Start && letter == "o" ? kMostStarts : kMostGoals;
      const std::vector<std::size_t> found = matching(letter, most);
      for (const std::size_t symbol : found) meanings[symbol] = meaning;
      if (!found.empty()) return true;
    }
    return false;
  };
  // Without any other start, E is an entrance and X the exit.
  constexpr std::array<std::string_view, 1> kEntrance{"e"};
  if (!giveFirst(kStarts, Meaning::Start) && !matching("x", kMostGoals).empty())
    giveFirst(kEntrance, Meaning::Start);
  giveFirst(kGoals, Meaning::Goal);
}

}  // namespace clew
