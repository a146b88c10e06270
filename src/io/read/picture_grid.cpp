// Finds the squares of a picture that is ruled like graph paper, as in a textbook.

#include <algorithm>
#include <cmath>
#include <span>

#include "io/read/picture.hpp"

namespace clew {
namespace {

constexpr int kFaintestRule = 14;
constexpr std::size_t kLeastSquare = 6;
constexpr int kAlikeSquares = 24;

/// For each place along one axis, the lines of pixels in which the colour changes there, and also
/// does so `apart` and twice that many lines before.
std::vector<double> changesAlong(const Paper& paper, bool turned, std::size_t apart) {
  constexpr std::size_t kMostLookedAt = 600;
  const auto [width, height] = paper.size();
  const std::size_t length = turned ? height : width;
  const std::size_t lines = turned ? width : height;
  const auto changes = [&](std::size_t along, std::size_t across) {
    const std::size_t index = turned ? along * width + across : across * width + along;
    return paper.at(index).distanceTo(paper.at(index - (turned ? width : 1))) > kFaintestRule;
  };
  std::vector<double> counts(length + 1);
  for (std::size_t across = 2 * apart; across < lines; across += 1 + lines / kMostLookedAt) {
    for (std::size_t along = 1; along < length; ++along)
      counts[along] += changes(along, across) && changes(along, across - apart) &&
                               changes(along, across - 2 * apart)
                           ? 1
                           : 0;
  }
  return counts;
}

double quantileOf(std::vector<double> values, double share) {
  const auto at =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, at);
  return *at;
}

/// The least distance at which the changes repeat, or 0.
double pitchOf(const std::vector<double>& counts) {
  constexpr std::size_t kWidestSquare = 600;
  const std::size_t most = std::min(counts.size() / 3, kWidestSquare) + 2;
  std::vector<double> likeness(most + 1);
  for (std::size_t shift = 1; shift <= most; ++shift) {
    for (std::size_t i = shift; i < counts.size(); ++i)
      likeness[shift] += counts[i] * counts[i - shift];
  }
  // A pitch that is not whole shares its likeness between two distances.
  const auto around = [&](std::size_t shift) {
    return likeness[shift - 1] + likeness[shift] + likeness[shift + 1];
  };
  double greatest = 0;
  for (std::size_t shift = kLeastSquare; shift < most; ++shift)
    greatest = std::max(greatest, around(shift));
  for (std::size_t shift = kLeastSquare; shift < most && greatest > 0; ++shift) {
    if (around(shift) > 0.66 * greatest &&
        likeness[shift] >= std::max(likeness[shift - 1], likeness[shift + 1]))
      return static_cast<double>(shift) +
             (likeness[shift + 1] - likeness[shift - 1]) / around(shift);
  }
  return 0;
}

struct Rule {
  double at;
  double weight;
};

/// The places of the changes that are not faint. Both sides of a rule count as one.
std::vector<Rule> rulesIn(const std::vector<double>& counts, double pitch) {
  const double least = 0.12 * std::ranges::max(counts);
  const auto thickest = static_cast<std::size_t>(std::max(2.0, 0.19 * pitch));
  std::vector<Rule> rules{{0, 1}};
  for (std::size_t first = 1; first < counts.size(); ++first) {
    if (counts[first] <= least) continue;
    std::size_t last = first;
    double weight = 0;
    for (std::size_t i = first; i <= first + thickest && i < counts.size(); ++i) {
      last = counts[i] > least ? i : last;
      weight += counts[i];
    }
    rules.push_back({static_cast<double>(first + last) / 2, weight});
    first = last;
  }
  rules.push_back({static_cast<double>(counts.size() - 1), 1});
  return rules;
}

/// The heaviest run of evenly spaced rules, with any that are hidden between dark squares put back.
/// It is empty unless that run spans most of what is drawn.
std::vector<double> latticeAlong(const Paper& paper, bool turned, double pitch) {
  constexpr double kMostHidden = 3;
  constexpr std::size_t kMostBefore = 24;
  // A rule runs the length of a square, and the stroke of a letter does not.
  const std::vector<Rule> rules =
      rulesIn(changesAlong(paper, turned, static_cast<std::size_t>(0.36 * pitch)), pitch);

  std::vector<double> best;
  double bestWeight = 0;
  for (std::size_t first = 0; first < std::min(rules.size(), kMostBefore); ++first) {
    std::vector<double> run{rules[first].at};
    double weight = rules[first].weight;
    for (const Rule& next : std::span(rules).subspan(first + 1)) {
      const double gap = next.at - run.back();
      const double steps = std::round(gap / pitch);
      if (steps > kMostHidden + 1) break;
      if (steps < 1 || std::abs(gap - steps * pitch) > std::max(1.6, 0.16 * pitch)) continue;
      for (int left = static_cast<int>(steps) - 1; left >= 0; --left)
        run.push_back(next.at - left * gap / steps);
      weight += next.weight;
    }
    if (weight > bestWeight) best = std::move(run);
    bestWeight = std::max(bestWeight, weight);
  }
  double outside = 0;
  for (const Rule& rule : rules)
    outside += rule.at < best.front() - 3 || rule.at > best.back() + 3 ? rule.weight : 0;
  return outside < 0.25 * bestWeight ? best : std::vector<double>();
}

class RuledGrid {
 public:
  RuledGrid(const Paper& paper, std::vector<double> columns, std::vector<double> rows)
      : paper_(&paper), rules_{std::move(columns), std::move(rows)} {}

  /// The lattice may have run on into the margin, where there are no rules and no colours.
  void trim() {
    for (int pass = 0; pass < 2; ++pass) {
      for (const std::size_t axis : {0U, 1U}) {
        while (count(axis) > 2 && count(1 - axis) > 1 && isMargin(axis, count(axis) - 1))
          rules_[axis].pop_back();
        while (count(axis) > 2 && count(1 - axis) > 1 && isMargin(axis, 0))
          rules_[axis].erase(rules_[axis].begin());
      }
    }
  }

  /// Whether like squares have a like rule between them. In a maze of thin walls only some do.
  bool isRuled() const {
    std::vector<double> contrasts;
    const std::size_t step = 1 + count(0) * count(1) / 20'000;
    for (std::size_t i = 0; i < count(0) * count(1); i += step) {
      for (const std::size_t axis : {0U, 1U}) {
        const std::array place{i % count(0), i / count(0)};
        const std::optional<int> contrast =
            place[axis] + 1 < count(axis) ? ruleAfter(place, axis) : std::nullopt;
        if (contrast && ground(place).level() > 110)
          contrasts.push_back(255.0 * *contrast / ground(place).level());
      }
    }
    if (contrasts.size() < 4 || std::min(count(0), count(1)) < 3) return false;
    const double faint = quantileOf(contrasts, 0.1);
    return faint > kFaintestRule && faint > 0.35 * quantileOf(contrasts, 0.8);
  }

  /// Whether its squares are of one colour near their corners. A maze of tiny tiles is not, though
  /// it changes colour at every place where a rule might be.
  bool isPlain() const {
    std::size_t plain = 0;
    std::size_t looked = 0;
    for (std::size_t i = 0; i < count(0) * count(1);
         i += 1 + count(0) * count(1) / 20'000, ++looked) {
      const Box box = boxOf({i % count(0), i / count(0)});
      const Rgb colour = paper_->groundOf(box);
      const auto isAlike = [&](Point share) {
        return colour.distanceTo(paper_->at(box.origin + share * box.size)) <= 3 * kAlikeSquares;
      };
      constexpr std::array<Point, 6> kShares{
          {{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}, {0.25, 0.4}, {0.6, 0.25}}};
      plain += std::ranges::count_if(kShares, isAlike) == std::ssize(kShares) ? 1U : 0U;
    }
    return 3 * plain >= looked;
  }

  Fit<Symbols> read() const {
    ColourKinds colours(kAlikeSquares);
    SymbolRows rows;
    for (std::size_t y = 0; y < count(1); ++y) {
      rows.beginRow();
      for (std::size_t x = 0; x < count(0); ++x) {
        const ColourKinds::Kind& kind = colours[colours.add(ground({x, y}))];
        rows.add(kind.name, kind.colour.packed());
      }
    }
    const Point origin{rules_[0].front(), rules_[1].front()};
    const Point squares{static_cast<double>(count(0)), static_cast<double>(count(1))};
    Fit<Symbols> fit{std::move(rows).finish(), origin,
                     (Point{rules_[0].back(), rules_[1].back()} - origin) / squares};
    fit.grid.isWhole = true;
    return fit;
  }

 private:
  using Square = std::array<std::size_t, 2>;

  std::size_t count(std::size_t axis) const { return rules_[axis].size() - 1; }
  Box boxOf(Square square) const {
    const Point origin{rules_[0][square[0]], rules_[1][square[1]]};
    return {origin, Point{rules_[0][square[0] + 1], rules_[1][square[1] + 1]} - origin};
  }
  Rgb ground(Square square) const { return paper_->groundOf(boxOf(square)); }

  /// How far the rule between a square and the next stands out from them, if they are alike.
  std::optional<int> ruleAfter(Square square, std::size_t axis) const {
    Square next = square;
    ++next[axis];
    const Rgb colour = ground(square);
    if (colour.distanceTo(ground(next)) > kAlikeSquares) return std::nullopt;
    const Box box = boxOf(next);
    const Point along = axis == 0 ? Point{0, box.size.y} : Point{box.size.x, 0};
    const Point across = axis == 0 ? Point{1, 0} : Point{0, 1};
    int least = 255;
    for (const double share : {0.25, 0.75}) {
      int most = 0;
      for (const double offset : {-1.4, -0.5, 0.5, 1.4})
        most = std::max(
            most, colour.distanceTo(paper_->at(box.origin + along * share + across * offset)));
      least = std::min(least, most);
    }
    return least;
  }

  bool isMargin(std::size_t axis, std::size_t index) const {
    const Rgb margin = paper_->at(Point{0, 0});
    std::size_t bare = 0;
    for (std::size_t i = 0; i + 1 < count(1 - axis); ++i) {
      const Square square = axis == 0 ? Square{index, i} : Square{i, index};
      const bool isBare = ground(square).distanceTo(margin) <= kAlikeSquares &&
                          ruleAfter(square, 1 - axis).value_or(255) <= kFaintestRule;
      bare += isBare ? 1U : 0U;
    }
    return 5 * bare >= 4 * (count(1 - axis) - 1) &&
           (margin.level() > 110 || rules_[axis].front() > 2);
  }

  const Paper* paper_;
  /// Where the columns' and the rows' rules lie.
  std::array<std::vector<double>, 2> rules_;
};

}  // namespace

std::optional<Fit<Symbols>> fitRuledGrid(const Paper& paper) {
  const Point repeat{pitchOf(changesAlong(paper, false, 1)), pitchOf(changesAlong(paper, true, 1))};
  const double least = std::min(repeat.x, repeat.y);
  // Walls and floor often take turns, and then the picture repeats every two squares.
  for (const Point pitch : {Point{least, least} * 0.5, Point{least, least}, repeat}) {
    if (std::min(pitch.x, pitch.y) < kLeastSquare - 0.5) continue;
    std::vector<double> columns = latticeAlong(paper, false, pitch.x);
    std::vector<double> rows =
        columns.size() < 4 ? std::vector<double>() : latticeAlong(paper, true, pitch.y);
    if (rows.size() < 4) continue;
    RuledGrid grid(paper, std::move(columns), std::move(rows));
    grid.trim();
    if (grid.isRuled() && grid.isPlain()) return grid.read();
  }
  return std::nullopt;
}

}  // namespace clew
