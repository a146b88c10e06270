#include "features/lesson/variant.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "features/lesson/question.hpp"
#include "runtime/difficulty.hpp"
#include "scene/scene_json.hpp"

namespace clew::lesson {
namespace {

constexpr int kSeedsForEach = 40;

/// A problem that is the same for every seed gives way to scattered rocks. A drawing or a graph
/// gets a new start and goal.
Scene reseeded(const Scene& scene, int number) {
  Json json = sceneToJson(scene);
  json["seed"] = numberedSeed(scene.blueprint.seed, number);
  json.erase("caption");
  Scene other = sceneFromJson(json);
  if (!other.isDrawn() || other.blueprint.drawing != scene.blueprint.drawing) return other;
  if (scene.blueprint.problem != nullptr) {
    json["problem"] = "rocks";
  } else {
    json["ends"] = "farthest";
    for (const char* name : {"start", "goal"}) json.erase(name);
  }
  return sceneFromJson(json);
}

/// A step as its phase and the steps into that, which carries over to another maze.
Moment momentOf(const Timeline& timeline, Step step) {
  const Step carved = timeline.firstLength().value_or(kEnd);
  return step >= carved ? Moment{Solving, step - carved} : Moment{Carving, step};
}

/// The cell at the same place in the frontier, or failing that among the visited cells.
Steps pointAlike(Slide& slide, Rehearsal& rehearsal, std::size_t rank) {
  co_await rehearsal.goTo(slide.step);
  if (rehearsal.pane().startedRun() == nullptr || !rehearsal.pane().isCarved())
    co_await rehearsal.goTo(kEnd);
  const Maze& maze = rehearsal.pane().maze();
  std::vector<Cell> cells = frontierOf(maze);
  if (cells.empty()) cells.assign(rehearsal.pane().path().begin(), rehearsal.pane().path().end());
  if (!cells.empty()) slide.pointers = {maze.space().placeOf(cells[rank % cells.size()])};
}

}  // namespace

bool hasVariants(const Slide& slide) {
  return slide.ask && slide.ask->kind != Ask::Choice && slide.ask->kind != Ask::Code;
}

Steps makeVariant(Slide& slide, int number) {
  if (!slide.ask || !hasVariants(slide)) throw std::logic_error("The slide has no variants.");
  const Ask ask = *slide.ask;
  auto rehearsal = std::make_unique<Rehearsal>(slide.scene, ask.pane);
  co_await rehearsal->goTo(slide.step);
  const Moment moment = momentOf(rehearsal->timeline(), slide.step);

  for (int tried = 0; tried < kSeedsForEach; ++tried) {
    const int seed = 2 + (number - 1) * kSeedsForEach + tried;
    Slide variant{.scene = reseeded(slide.scene, seed),
                  .step = moment.step,
                  .explains = slide.explains,
                  .ask = ask};
    rehearsal.reset();
    rehearsal = std::make_unique<Rehearsal>(variant.scene, ask.pane);
    if (moment.phase == Solving) co_await rehearsal->goTo(kEnd);
    if (moment.phase == Solving && slide.step != kEnd)
      variant.step += rehearsal->timeline().firstLength().value_or(0);
    if (slide.step == kEnd) variant.step = kEnd;
    if (ask.kind == Ask::Number && ask.quantity <= Ask::F)
      co_await pointAlike(variant, *rehearsal, static_cast<std::size_t>(seed));
    // What an awaited coroutine throws goes to whoever resumes it, so this one is not awaited.
    try {
      const std::unique_ptr<Question> question = questionOf(variant, rehearsal);
      const Steps preparing = question->prepare();
      while (!preparing.done()) {
        preparing.resume();
        if (!preparing.done()) co_await Pace::rest();
      }
      if (ask.kind <= Ask::Order && std::cmp_not_equal(question->cellsWanted(), ask.count))
        continue;
    } catch (const InputError&) {
      continue;
    }
    slide = std::move(variant);
    co_return;
  }
  throw InputError("question", "This question suits none of the next " +
                                   std::to_string(kSeedsForEach) + " mazes.");
}

}  // namespace clew::lesson
