#include <algorithm>

#include "features/lesson/description.hpp"
#include "features/lesson/handout.hpp"
#include "features/lesson/question.hpp"
#include "features/lesson/variant.hpp"
#include "io/print_colours.hpp"
#include "io/write/artwork_json.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"
#include "runtime/sketches.hpp"
#include "space/place_text.hpp"

namespace clew::lesson {
namespace {

constexpr std::uint32_t kLargestPrinted = 120 * 120;
constexpr std::uint32_t kLargestLabelled = 200;
constexpr int kLeastRows = 6;
constexpr std::uint32_t kShade = 0xdfe2e8;

/// A start and a goal are shown only once there is a search between them.
Artwork bareArtwork(const Pane& pane) {
  const bool hasEnds = pane.isCarved() && pane.hasSolver();
  if (!pane.space().has(Capability::Graph)) {
    Sketch sketch = sketchOf(pane);
    if (!hasEnds) sketch.start = sketch.goal = kNoCell;
    return {sketch, pane.path()};
  }
  const Tally& tally = pane.tally();
  Artwork artwork(pane.maze(), hasEnds ? tally[Tally::Start] : 0, hasEnds ? tally[Tally::Goal] : 0,
                  pane.path(), {});
  std::erase_if(artwork.layers, [&](const Artwork::Layer& layer) {
    return !hasEnds && (layer.id == "start" || layer.id == "goal");
  });
  return artwork;
}

/// Columns and rows are numbered in the margin where they are straight, and else in each cell.
void addPlaces(const Space& space, Artwork& artwork) {
  if (space.has(Capability::Compass)) {
    const auto [width, height] = space.size();
    const std::uint32_t every = std::max(width, height) > 30 ? 10 : 1;
    const double size = every > 1 ? 0.9 : 0.42;
    for (std::uint32_t x = 0; x < width; x += every)
      artwork.labels.push_back({{x + 0.5, -0.2 - size / 2}, size, std::to_string(x)});
    for (std::uint32_t y = 0; y < height; y += every)
      artwork.labels.push_back({{-0.2 - size * 0.7, y + 0.5}, size, std::to_string(y)});
  } else if (!space.has(Capability::Graph) && space.cellCount() <= kLargestLabelled) {
    for (Cell cell = 0; cell < space.cellCount(); ++cell)
      artwork.labels.push_back(
          {centreOf(space, cell) + Point{0, 0.27}, 0.2, placeText(space, cell)});
  }
}

/// Cells that are done with are shaded, those on the frontier have a dot, and pointers are rings.
Json pictureJson(const Pane& pane, const std::vector<Place>& pointers) {
  const Maze& maze = pane.maze();
  const Space& space = maze.space();
  if (space.cellCount() > kLargestPrinted) return nullptr;
  Artwork artwork = bareArtwork(pane);
  const auto at = [&](Cell cell) { return centreOf(space, cell) * Artwork::scaleOf(space); };
  const bool isGraph = space.has(Capability::Graph);
  Artwork::Layer shaded{"shaded", isGraph ? print::kGrid : kShade};
  Artwork::Layer dots{"frontier", print::kInk};
  Artwork::Layer rings{"pointers", print::kInk, 0.05};
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    if (pane.isCarved() ? isVisit(maze.markOf(cell))
                        : maze.isOpen(cell) && !space.has(Capability::Tiles))
      shaded.paths.push_back(isGraph ? discAt(at(cell), 0.22) : pathRound(space, cell));
    if (pane.isCarved() && pane.costs().hasTerrain() && pane.costs().terrainAt(cell) > 1)
      artwork.labels.push_back(
          {at(cell) + Point{0.27, -0.25}, 0.3, std::to_string(pane.costs().terrainAt(cell))});
  }
  for (const Cell cell : frontierOf(maze)) dots.paths.push_back(discAt(at(cell), 0.11));
  std::vector<Cell> ringed;
  for (const Place place : pointers) {
    if (space.holds(place)) ringed.push_back(space.cellAt(place));
  }
  for (const Cell cell : ringed) {
    Artwork::Path& ring = rings.paths.emplace_back(discAt(at(cell), isGraph ? 0.5 : 0.38));
    ring.push_back(ring.front());
  }
  if (const Cell head = pane.tally()[Tally::Head]; head != kNoCell) {
    for (const Point arm : {Point{0.14, 0.14}, Point{0.14, -0.14}})
      rings.paths.push_back({{at(head) - arm}, {at(head) + arm}});
  }
  // Rough ground has its number instead, since its tint would hide the shade.
  std::erase_if(artwork.layers,
                [](const Artwork::Layer& layer) { return layer.id.starts_with("terrain"); });
  artwork.layers.insert(isGraph ? artwork.layers.end() : artwork.layers.begin(), shaded);
  artwork.layers.insert(artwork.layers.end(), {dots, rings});
  std::erase_if(artwork.layers, [](const Artwork::Layer& layer) { return layer.paths.empty(); });
  addPlaces(space, artwork);
  return artworkJson(artwork);
}

/// What a student must be told, to trace it by hand as Clew does.
std::string conventionsOf(const Pick& pick) {
  std::string text;
  for (const Option& option : pick.algorithm->options) {
    if (option.choices.empty() || (option.id != "order" && option.id != "ties" &&
                                   option.id != "heuristic" && option.id != "hand"))
      continue;
    text.append(option.name)
        .append(": ")
        .append(option.choices[static_cast<std::size_t>(pick.valueOf(option))].name)
        .append(". ");
  }
  return text;
}

/// Null unless a solver is at work that leaves nothing to chance.
Json traceJson(Rehearsal& rehearsal, Step from, int rowCount, bool tellsFigures) {
  const Pane& pane = rehearsal.pane();
  finish(rehearsal.goTo(from));
  std::string given;
  for (const std::string& sentence : describeLists(pane, tellsFigures)) given += sentence + " ";
  Json rows = Json::array();
  while (std::cmp_less(rows.size(), rowCount)) {
    finish(rehearsal.findTurn(from));
    const std::optional<Turn> turn = rehearsal.turn();
    if (!turn) break;
    if (!pane.isCarved() || rehearsal.rule().isByChance) return nullptr;
    finish(rehearsal.goTo(from = turn->step + 1));
    const Space& space = pane.maze().space();
    Json row{{"Cell taken", placeName(space, turn->cell)}};
    const Figures figures = Gauge(pane).of(turn->cell);
    for (const auto& [name, figure] :
         {std::pair{"g", figures.g}, {"h", figures.h}, {"f", figures.f}}) {
      if (figure) row[name] = figureText(*figure);
    }
    if (pane.tally()[Tally::PeakFrontier] > 0)
      row["Frontier afterwards"] = namesOf(space, frontierOf(pane.maze()));
    rows.push_back(std::move(row));
  }
  if (rows.empty()) return nullptr;
  return {{"rows", rows}, {"given", given + conventionsOf(pane.plan().solver)}};
}

}  // namespace

Json handoutJson(Slide slide, int variant) {
  if (variant > 0 && hasVariants(slide)) finish(makeVariant(slide, variant));
  Json json{{"caption", slide.caption}, {"after", slide.after}};
  const Ask ask = slide.ask.value_or(Ask());
  std::unique_ptr<Rehearsal> rehearsal;
  Step step = slide.until.value_or(slide.step);
  if (slide.ask) {
    const std::unique_ptr<Question> question = questionOf(slide, rehearsal);
    finish(question->prepare());
    step = question->step();
    json["question"] = {{"ask", Ask::kKinds[ask.kind]},
                        {"prompt", question->prompt()},
                        {"choices", ask.choices},
                        {"answer", question->solution().text}};
    if (rehearsal && ask.quantity <= Ask::Length)
      json["trace"] =
          traceJson(*rehearsal, step, std::max(ask.count, kLeastRows), ask.kind != Ask::Number);
  }
  json["pictures"] = Json::array();
  // A race of generators has a maze in each pane, and a race of solvers a search.
  for (std::size_t index = 0; index < std::min<std::size_t>(slide.scene.panes.size(), 3); ++index) {
    const bool isAsked = slide.ask && ask.kind != Ask::Choice;
    if (!slide.scene.code.empty() || (isAsked && index > 0)) break;
    Rehearsal shown(slide.scene, isAsked ? ask.pane : index);
    finish(shown.goTo(ask.kind == Ask::Walls ? kEnd : step));
    // Walls are drawn on a maze with no search in it.
    if (ask.kind == Ask::Walls) finish(shown.goTo(shown.timeline().firstLength().value_or(0)));
    const bool comparesMazes = !slide.scene.hasOneMaze() || !shown.pane().hasSolver();
    json["pictures"].push_back(
        {{"name", comparesMazes ? std::string(shown.pane().plan().generator.algorithm->name)
                                : algorithmName(shown)},
         {"artwork", pictureJson(shown.pane(), slide.pointers)}});
  }
  return json;
}

}  // namespace clew::lesson
