#include "runtime/difficulty.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "base/input_error.hpp"
#include "maze/flood.hpp"
#include "maze/survey.hpp"
#include "runtime/report.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

constexpr double kNoLimit = std::numeric_limits<double>::infinity();

Scene withSeedNumbered(Scene scene, int number) {
  scene.blueprint.seed = numberedSeed(scene.blueprint.seed, number);
  // A problem's drawing comes from its seed as the scene is read.
  return scene.blueprint.problem != nullptr ? sceneFromJson(sceneToJson(scene)) : scene;
}

std::optional<Rating> ratingOf(const Scene& scene) {
  Pane pane(PanePlan::of(scene.withChangesMade(), 0));
  requireNoCode(pane.plan().generator);
  pane.runTo({Carving, kEnd});
  return ratingOf(pane);
}

std::optional<Difficulty::Range> rangeField(const Json& json, const std::string& name) {
  const Json* value = field(json, name);
  if (value == nullptr || textOf(*value).empty()) return std::nullopt;
  std::string text = withPlainSpaces(textOf(*value));
  if (value->is_array() && value->size() == 2) {
    const auto endOf = [](const Json& end) { return end.is_null() ? "" : textOf(end); };
    text = endOf(value->front()) + "-" + endOf(value->back());
  }
  for (const char* dash : {"..", "to", "\u2013"}) text = replacedAll(text, dash, "-");
  const std::vector<std::string> ends = split(replacedAll(text, " ", ""), '-');
  constexpr int kParts = 100;
  const auto numberOr = [](const std::string& end, double fallback) {
    const std::optional<std::int64_t> parts = numberIn(end, kParts);
    return end.empty() ? fallback : static_cast<double>(parts.value_or(-1)) / kParts;
  };
  if (!ends.empty() && ends.size() <= 2) {
    const Difficulty::Range range{numberOr(ends.front(), 0), numberOr(ends.back(), kNoLimit)};
    if (range.least >= 0 && range.least <= range.most) return range;
  }
  throw InputError(name, "The " + name +
                             " must be a range from low to high, such as 40-60, 40- or -60, not " +
                             quoted(*value) + ".");
}

std::string rangeText(Difficulty::Range range) {
  const auto text = [](double number) {
    return textOf(numberJson(std::round(100 * number) / 100));
  };
  if (range.most == kNoLimit) return "of at least " + text(range.least);
  if (range.least == range.most) return "of " + text(range.least);
  return "from " + text(range.least) + " to " + text(range.most);
}

/// What the mazes that were passed over had, for the refusal.
struct Seen {
  void add(double value) { range = {std::min(range.least, value), std::max(range.most, value)}; }

  Difficulty::Range range{kNoLimit, 0};
};

[[noreturn]] void refuseDifficulty(const Difficulty& wanted, std::uint64_t tried, Seen lengths,
                                   Seen efforts) {
  std::vector<std::string> asked;
  std::vector<std::string> found;
  if (wanted.length) {
    asked.push_back("a solution length " + rangeText(*wanted.length));
    found.push_back("lengths " + rangeText(lengths.range));
  }
  if (wanted.effort) {
    asked.push_back("an effort " + rangeText(*wanted.effort));
    found.push_back("efforts " + rangeText(efforts.range));
  }
  throw InputError(
      wanted.length ? "length" : "effort",
      (tried == 1 ? "This maze is the same for every seed, and does not have "
                  : "None of " + withCommas(tried) + " seeds gives ") +
          listed(asked) + "." +
          (lengths.range.least == kNoLimit
               ? " No path was found."
               : " Clew found " + listed(found) + ", so change the range or the size."));
}

}  // namespace

std::string numberedSeed(const std::string& seed, int number) {
  return number > 1 ? seed + "-" + std::to_string(number) : seed;
}

bool dependsOnSeed(const Scene& scene) {
  const Blueprint& blueprint = scene.blueprint;
  return !scene.isDrawn() || blueprint.terrain || (blueprint.loops > 0 && !blueprint.graph) ||
         scene.ends.rule == EndsRule::Farthest ||
         withSeedNumbered(scene, 2).blueprint.drawing != blueprint.drawing;
}

std::optional<Rating> ratingOf(const Pane& pane) {
  constexpr U32 kMovesPerDecision = 5;
  const Cell start = pane.tally()[Tally::Start];
  Survey survey(pane.solvedSpace(), start, pane.goals());
  while (!survey.hasSolution()) survey.takeSome(pane.maze());
  if (survey.solution().empty()) return std::nullopt;
  const Statistics& counts = survey.statistics();
  Rating rating{1.0 * counts.solution, counts.solution + kMovesPerDecision * counts.decisions};
  const Costs& costs = pane.costs();
  if (costs.hasTerrain() || costs.hasLengths() || pane.plan().blueprint.diagonals) {
    Flood flood(pane.maze(), costs, start);
    while (!flood.spreadSome(pane.goals())) continue;
    rating.length = 1.0 * flood.distance() / costs.straight();
  }
  return rating;
}

Difficulty Difficulty::fromJson(const Json& json) {
  return {rangeField(json, "length"), rangeField(json, "effort")};
}

Difficulty Difficulty::named(const Json& name, const Scene& scene) {
  constexpr int kSampled = 30;
  const std::size_t level =
      readChoice(name, "difficulty", "difficulty", {"any", "easy", "medium", "hard"});
  if (level == 0) return {};
  std::vector<U32> efforts;
  for (int number = 1; number <= kSampled; ++number)
    efforts.push_back(ratingOf(withSeedNumbered(scene, number)).value_or(Rating{}).effort);
  std::ranges::sort(efforts);
  return {.effort = Range{level == 1 ? 0.0 : efforts[(level - 1) * kSampled / 3],
                          level == 3 ? kNoLimit : efforts[level * kSampled / 3 - 1]}};
}

Scene SeedRun::next() {
  if (difficulty_.isAny()) return withSeedNumbered(scene_, ++number_);
  constexpr std::uint64_t kMostSeeds = 5000;
  constexpr std::uint64_t kMostCellsInAll = 50'000'000;
  const std::uint64_t limit =
      dependsOnSeed(scene_)
          ? std::clamp<std::uint64_t>(kMostCellsInAll / scene_.blueprint.solvedGrid().cellCount(),
                                      2, kMostSeeds)
          : 1;
  const auto fits = [](const std::optional<Difficulty::Range>& range, double value) {
    return !range || (value >= range->least && value <= range->most);
  };
  Seen lengths;
  Seen efforts;
  for (std::uint64_t tried = 0; tried < limit; ++tried) {
    Scene scene = withSeedNumbered(scene_, ++number_);
    const std::optional<Rating> rating = ratingOf(scene);
    if (!rating) continue;
    if (fits(difficulty_.length, rating->length) && fits(difficulty_.effort, rating->effort))
      return scene;
    lengths.add(rating->length);
    efforts.add(rating->effort);
  }
  refuseDifficulty(difficulty_, limit, lengths, efforts);
}

}  // namespace clew
