#include "io/read/walls_guess.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "io/read/colour.hpp"
#include "io/read/usual_symbols.hpp"

namespace clew {
namespace {

/// A symbol that is rarer than this is a marker or an item.
constexpr std::size_t kLeastOfWall = 4;
/// With so many different digits, a grid is a table of costs.
constexpr std::size_t kLeastCosts = 4;

class WallsGuesser {
 public:
  explicit WallsGuesser(const Symbols& symbols)
      : symbols_(&symbols), counts_(symbols.counts()), ring_(symbols, 0), byCount_(counts_.size()) {
    for (const Symbol& kind : symbols.kinds) words_.push_back(usual::wordFor(kind));
    std::iota(byCount_.begin(), byCount_.end(), std::size_t{0});
    std::ranges::stable_sort(byCount_, std::greater(),
                             [&](std::size_t kind) { return counts_[kind]; });
    std::erase_if(byCount_, [&](std::size_t kind) { return counts_[kind] == 0; });
  }

  WallsGuess guess() {
    Kind wall = ofBorder();
    guess_.hasCosts = hasCosts(wall);
    if (!wall && !guess_.hasCosts) wall = ofZeroAndOne();
    if (!wall) wall = usualOne();
    if (!wall) wall = guess_.hasCosts ? zeroAmongCosts() : lastResort();
    if (!wall) return guess_;
    guess_.walls.set(*wall);
    if (const Kind inner = guess_.hasCosts ? Kind() : insideFrame(*wall)) guess_.walls.set(*inner);
    for (const std::size_t kind : byCount_) {
      if (isAlsoWall(kind, *wall)) guess_.walls.set(kind);
    }
    return guess_;
  }

 private:
  using Kind = std::optional<std::size_t>;

  template <typename Test>
  Kind commonestThat(Test test) const {
    const auto found = std::ranges::find_if(byCount_, test);
    return found == byCount_.end() ? Kind() : *found;
  }
  Kind find(std::string_view word) const {
    return commonestThat([&](std::size_t kind) { return words_[kind] == word; });
  }
  bool isFloor(std::size_t kind) const { return usual::isIn(usual::kFloors, words_[kind]); }
  bool isNumber(std::size_t kind) const { return numberIn(words_[kind], 1000).has_value(); }
  int levelOf(std::size_t kind) const {
    return Rgb::of(symbols_->kinds[kind].colour.value_or(0xffffff)).level();
  }

  /// What goes all round some floor. A border of 1 may be the way round a rat's maze.
  Kind ofBorder() const {
    if (!commonestThat([&](std::size_t kind) { return isFloor(kind); })) return {};
    return commonestThat([&](std::size_t kind) {
      const bool isBinary = words_[kind] == "1" || words_[kind] == "true";
      return ring_.isBorderOf(kind) && !isFloor(kind) && (!isBinary || ring_.gapsIn(kind) <= 2);
    });
  }

  /// Not if 0 is the floor, with other digits as things on it.
  bool hasCosts(Kind wall) const {
    std::size_t digits = 0;
    std::size_t common = 0;
    std::size_t dearCells = 0;
    for (const std::size_t kind : byCount_) {
      if (kind == wall || !isNumber(kind) || words_[kind] == "0") continue;
      ++digits;
      common += counts_[kind] >= kLeastOfWall ? 1U : 0U;
      dearCells += words_[kind] == "1" ? 0 : counts_[kind];
    }
    const Kind zero = find("0");
    if (zero && (wall || 4 * dearCells < symbols_->cells.size()))
      return wall && digits >= kLeastCosts && 2 * counts_[*zero] < dearCells;
    return digits >= kLeastCosts || (!zero && common + 1 >= kLeastCosts);
  }

  /// 1 is wall, unless the border says otherwise, or there is none and 1 leads from corner to
  /// corner.
  Kind ofZeroAndOne() {
    const Kind zero = find("0") ? find("0") : find("false");
    const Kind one = find("1") ? find("1") : find("true");
    if (!zero || !one || (byCount_[0] != zero && byCount_[0] != one)) return {};
    if (ring_.gapsIn(*one) == 0) return one;
    if (ring_.isBorderOf(*zero) && !Ring(*symbols_, 1).isBorderOf(*one) && isWalledBy(*zero))
      return zero;
    const bool holdsTogether = Pieces(*symbols_, ~only(*one)).largest >= 0.9;
    if (ring_.isBorderOf(*one) && holdsTogether) return one;

    const auto isOpenToRat = [&](std::size_t kind) {
      return kind != zero && kind != Symbols::kBlank;
    };
    const bool isRats = symbols_->cells.front() == one && isOpenToRat(symbols_->cells.back()) &&
                        !hasMarkers() &&
                        (!holdsTogether || Pieces(*symbols_, ~only(*zero)).joinsFirstAndLastCell);
    const auto [wall, floor] = isRats ? std::pair{*zero, *one} : std::pair{*one, *zero};
    return ratherThan(wall, floor);
  }

  std::size_t ratherThan(std::size_t wall, std::size_t floor) {
    const auto [zero, one] = std::minmax(symbols_->kinds[wall].name, symbols_->kinds[floor].name);
    guess_.doubt = "The border does not tell whether " + zero + " or " + one +
                   " is wall. This takes " + symbols_->kinds[wall].name +
                   ", and the other reading takes " + symbols_->kinds[floor].name + ".";
    return wall;
  }

  /// A frame may have a symbol of its own. Of 0 and 1 inside it, the floor hangs together better.
  Kind insideFrame(std::size_t frame) {
    const Kind zero = find("0");
    const Kind one = find("1");
    if (!zero || !one || ring_.counts[frame] < counts_[frame] ||
        8 * std::min(counts_[*zero], counts_[*one]) < symbols_->cells.size())
      return {};
    const auto floorWithout = [&](std::size_t wall) {
      return Pieces(*symbols_, ~(only(frame) | only(wall))).largest;
    };
    return floorWithout(*zero) > floorWithout(*one) ? ratherThan(*zero, *one)
                                                    : ratherThan(*one, *zero);
  }

  /// A border of 0 may also be the edge of an open field, whose 1s lie apart.
  bool isWalledBy(std::size_t zero) const {
    const SymbolSet others = ~only(zero);
    SymbolSet ones;
    for (const std::size_t kind : byCount_)
      ones[kind] = words_[kind] == "1" || words_[kind] == "true";
    const Pieces floor(*symbols_, others);
    if (5 * counts_[zero] > 4 * symbols_->cells.size()) return false;
    if (!hasMarkers()) return floor.largest >= (ring_.gapsIn(zero) == 0 ? 0.4 : 0.75);
    // In a maze the markers are on the floor, so they add no pieces to it.
    const Pieces bare(*symbols_, ones);
    return floor.count == 1 || (bare.largest >= 0.4 && floor.count <= bare.count);
  }

  bool hasMarkers() const {
    return commonestThat(
               [&](std::size_t kind) { return usual::isIn(usual::kStarts, words_[kind]); })
        .has_value();
  }

  Kind usualOne() const {
    const std::size_t runnerUp = counts_[byCount_[std::min<std::size_t>(1, byCount_.size() - 1)]];
    for (const usual::Words words : {usual::Words(usual::kSolid), usual::Words(usual::kWalls)}) {
      for (const std::string_view word : words) {
        const Kind kind = find(word);
        if (!kind || (guess_.hasCosts && isNumber(*kind))) continue;
        const bool isTrail = usual::isIn(usual::kTrails, word);
        const bool mayBeOther = isTrail || usual::isIn(usual::kStarts, word);
        if (mayBeOther && !guess_.hasCosts && counts_[*kind] < std::max<std::size_t>(runnerUp, 2))
          continue;
        if (isTrail && word != "x" && 2 * ring_.gapsIn(*kind) > ring_.size && find("e")) continue;
        return kind;
      }
    }
    return {};
  }

  Kind zeroAmongCosts() {
    const Kind zero = find("0");
    if (zero && !ring_.isBorderOf(*zero))
      guess_.doubt =
          "No cell can cost 0, so that is taken to be wall. The other reading takes it for floor.";
    return zero;
  }

  /// Any border, or else the darkest colour, or else the one thing that fills much of a floor.
  Kind lastResort() {
    const bool hasBlanks = counts_[Symbols::kBlank] >= kLeastOfWall;
    if (const Kind border = commonestThat([&](std::size_t kind) {
          return kind != Symbols::kBlank && ring_.isBorderOf(kind) &&
                 (!isFloor(kind) || hasBlanks) && usual::costIn(symbols_->kinds[kind].name) == 1 &&
                 !symbols_->kinds[kind].colour;
        }))
      return border;
    Kind darkest;
    for (const std::size_t kind : byCount_) {
      if (counts_[kind] >= kLeastOfWall && !isFloor(kind) &&
          levelOf(kind) < (darkest ? levelOf(*darkest) : 255))
        darkest = kind;
    }
    return darkest ? darkest : onlyObstacle();
  }

  Kind onlyObstacle() {
    std::vector<std::size_t> common = byCount_;
    std::erase_if(common, [&](std::size_t kind) { return counts_[kind] < kLeastOfWall; });
    if (common.size() != 2 || isFloor(common[0]) == isFloor(common[1])) return {};
    const std::size_t other = common[isFloor(common[0]) ? 1 : 0];
    if (10 * counts_[other] < symbols_->cells.size() ||
        usual::isIn(usual::kTrails, words_[other]) || symbols_->kinds[other].colour ||
        usual::costIn(symbols_->kinds[other].name) > 1)
      return {};
    guess_.doubt = "Nothing else could be wall, so " + inQuotes(symbols_->kinds[other].name) +
                   " is. The other reading takes it for floor.";
    return other;
  }

  /// Solid symbols are, unless they draw one line, as a solution does. So is the rest of a frame.
  bool isAlsoWall(std::size_t kind, std::size_t wall) const {
    if (words_[kind] == words_[wall] && !symbols_->kinds[kind].colour)
      return words_[kind].size() > 1 || counts_[kind] >= kLeastOfWall;
    const bool isFrame = ring_.counts[kind] == counts_[kind] && words_[kind].size() == 1 &&
                         std::string_view("|-+").find(words_[kind]) != std::string_view::npos;
    if (isFrame && find("|")) return true;
    if (symbols_->kinds[kind].colour)
      return counts_[kind] >= kLeastOfWall &&
             levelOf(kind) < (4 * counts_[kind] > counts_[wall] ? 110 : 55) && levelOf(wall) < 110;
    return usual::isIn(usual::kSolid, words_[kind]) &&
           (words_[kind] != "#" || Pieces(*symbols_, only(kind)).count > 1);
  }

  const Symbols* symbols_;
  std::vector<std::size_t> counts_;
  Ring ring_;
  std::vector<std::string> words_;
  /// The kinds that occur, commonest first.
  std::vector<std::size_t> byCount_;
  WallsGuess guess_;
};

}  // namespace

WallsGuess guessWalls(const Symbols& symbols) { return WallsGuesser(symbols).guess(); }

}  // namespace clew
