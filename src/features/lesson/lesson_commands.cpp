#include "features/lesson/lesson_commands.hpp"

#include <cmath>

#include "base/fields.hpp"
#include "features/lesson/description.hpp"
#include "features/lesson/handout.hpp"
#include "features/lesson/question.hpp"
#include "features/lesson/variant.hpp"
#include "maze/key_cursor.hpp"
#include "space/place_text.hpp"
#include "step/budgets.hpp"

namespace clew::lesson {
namespace {

using GivenSlide = const Named<"Lesson.Slide">&;

/// The question that is open, from when it is asked for until it is marked.
class Asking {
 public:
  /// With a variant above 0, it is asked of another maze.
  void begin(Slide slide, int variant) {
    work_ = {};
    question_.reset();
    slide_ = std::move(slide);
    work_ = prepare(variant);
    isReady_ = false;
  }

  /// Null until it is ready.
  Json poseSome() {
    if (!work_.started()) throw std::logic_error("No question has been begun.");
    const Deadline deadline = Deadline::in(kSliceMilliseconds);
    // One that has thrown cannot go on.
    Steps work = std::move(work_);
    while (!work.done() && !deadline.passed()) work.resume();
    work_ = std::move(work);
    isReady_ = work_.done();
    if (!isReady_) return nullptr;
    return {{"slide", slideToJson(slide_)},
            {"step", question_->step() == kEnd ? Json("end") : Json(question_->step())},
            {"prompt", question_->prompt()},
            {"cellsWanted", question_->cellsWanted()},
            {"hasVariants", hasVariants(slide_)}};
  }

  Json mark(const std::vector<std::string>& places, const std::string& text, const Scene& shown) {
    Answer answer{.text = text, .scene = &shown};
    for (const std::string& place : places)
      answer.cells.push_back(space().cellAt(placeFromText(place, "answer", space().grid())));
    return verdictJson(question().mark(answer));
  }
  Json solution() { return verdictJson(question().solution()); }

 private:
  Steps prepare(int variant) {
    if (variant > 0) co_await makeVariant(slide_, variant);
    question_ = questionOf(slide_, rehearsal_);
    co_await question_->prepare();
  }
  Question& question() const {
    if (!isReady_) throw std::logic_error("No question is ready.");
    return *question_;
  }
  const Space& space() const {
    if (!rehearsal_) throw std::logic_error("This question takes no cells.");
    return rehearsal_->pane().maze().space();
  }
  Json verdictJson(const Verdict& verdict) const {
    constexpr std::array kResults{"right", "wrong", "unfinished", "shown"};
    Json json{{"result", kResults[verdict.result]},
              {"text", verdict.text},
              {"step", orNull(verdict.step)},
              {"places", Json::array()},
              {"cellsWanted", question_->cellsWanted()}};
    for (const Cell cell : verdict.cells) json["places"].push_back(placeText(space(), cell));
    return json;
  }

  Slide slide_;
  /// Kept from one question to the next, so that Predict need not start again from the seed.
  std::unique_ptr<Rehearsal> rehearsal_;
  std::unique_ptr<Question> question_;
  Steps work_;
  bool isReady_ = false;
};

Json momentJson(const Player& player, const Screen& screen) {
  const Timeline& timeline = player.timeline();
  Slide slide{.scene = timeline.scene(), .step = timeline.step()};
  const Camera& camera = screen.camera();
  const bool isTurned = screen.isSolid() && screen.solid()->isHeld();
  if (camera != Camera() || isTurned)
    slide.camera = {camera.magnification(), camera.centre().x, camera.centre().y};
  if (isTurned)
    slide.camera.insert(slide.camera.end(),
                        {screen.solid()->angles().x, screen.solid()->angles().y});
  for (double& number : slide.camera) number = std::round(number * 1e5) / 1e5;
  return slideToJson(slide);
}

void look(Screen& screen, const std::vector<double>& camera) {
  screen.fit();
  if (camera.size() >= 3) screen.setCamera({camera[0], {camera[1], camera[2]}});
  if (camera.size() == 5 && screen.solid() != nullptr)
    screen.solid()->holdAt({camera[3], camera[4]});
}

/// Null while a seek has taken its maze away.
const Pane* paneOnScreen(const Watched& watched, std::size_t index) {
  const Timeline& timeline = watched.player().timeline();
  const bool isThere = index < std::min(timeline.paneCount(), watched.screen->paneCount());
  return isThere && timeline.pane(index).hasMaze() ? &timeline.pane(index) : nullptr;
}

Cell cellCalled(const Pane& pane, const std::string& place) {
  const Space& space = pane.maze().space();
  return space.cellAt(placeFromText(place, "cell", space.grid()));
}

Json locationJson(const Watched& watched, std::size_t index,
                  const std::vector<std::string>& places) {
  const Pane* pane = paneOnScreen(watched, index);
  const Screen& screen = *watched.screen;
  if (pane == nullptr || screen.picture(index).as<Picture::Tree>() != nullptr) return nullptr;
  const auto [corner, size] = screen.layout().viewports[index];
  Json json{{"clip", {corner.x, corner.y, size.x, size.y}},
            {"cellSize", screen.cellSize(index)},
            {"centres", Json::array()}};
  for (const std::string& place : places) {
    std::optional<Point> at;
    try {
      at = screen.toCanvas(index, centreOf(pane->maze().space(), cellCalled(*pane, place)));
    } catch (const InputError&) {
      // It is a tile, and the maze has not become tiles yet.
      at.reset();
    }
    json["centres"].push_back(at ? Json{at->x, at->y} : Json());
  }
  return json;
}

void addPointing(CommandGroup& group, const Watched& watched) {
  using Place = std::optional<std::string>;
  group.addQuery("locate", {"pane", "places"},
                 [watched](std::size_t pane, const std::vector<std::string>& places) {
                   return Named<"Lesson.Location | null">{locationJson(watched, pane, places)};
                 });
  group.addQuery("placeAt", {"x", "y"}, [watched](double x, double y) -> Place {
    const std::size_t index = watched.screen->paneAt({x, y}).value_or(kMaxSheetPanes);
    const Pane* pane = paneOnScreen(watched, index);
    const std::optional<Point> point =
        pane != nullptr ? watched.screen->toWorld(index, {x, y}) : std::nullopt;
    const Cell cell = point ? cellUnder(pane->maze().space(), *point) : kNoCell;
    return cell == kNoCell ? Place() : placeText(pane->maze().space(), cell);
  });
  // With no place, the cursor begins where the algorithm is. With no way, it stays.
  group.add("cursor", {"pane", "place", "way", "tellsFigures"},
            [watched](std::size_t index, const Place& place, std::optional<unsigned> way,
                      bool tellsFigures) {
              Json json;
              if (const Pane* pane = paneOnScreen(watched, index)) {
                const Space& space = pane->maze().space();
                const Tally& tally = pane->tally();
                const Cell home = tally[tally[Tally::Head] != kNoCell ? Tally::Head : Tally::Start];
                KeyCursor cursor(place ? cellCalled(*pane, *place) : home % space.cellCount());
                if (way) cursor.move(space, static_cast<Port>(2 * *way % kPortCount));
                if (!watched.screen->isSolid())
                  watched.screen->keepInView(centreOf(space, cursor.cell()));
                json = {{"place", placeText(space, cursor.cell())},
                        {"words", describeCell(*pane, cursor.cell(), tellsFigures)}};
              }
              return Named<"Lesson.Cursor | null">{json};
            });
  group.addQuery(
      "describe", {"pane", "tellsFigures"}, [watched](std::size_t index, bool tellsFigures) {
        const Pane* pane = paneOnScreen(watched, index);
        return pane != nullptr ? describePane(*pane, tellsFigures) : std::vector<std::string>();
      });
}

void addAsking(CommandGroup& group, const Watched& watched) {
  using Marked = Named<"Lesson.Verdict">;
  const auto asking = std::make_shared<Asking>();
  group.addQuery("ask", {"slide", "variant"}, [asking](GivenSlide slide, int variant) {
    asking->begin(slideFromJson(slide.json), variant);
  });
  // It works in slices, and answers null until it is done.
  group.addQuery("pose", [asking] { return Named<"Lesson.Posed | null">{asking->poseSome()}; });
  group.addQuery(
      "mark", {"places", "text"},
      [asking, watched](const std::vector<std::string>& places, const std::string& text) {
        return Marked{asking->mark(places, text, watched.player().timeline().scene())};
      });
  group.addQuery("solution", [asking] { return Marked{asking->solution()}; });
  group.addQuery("forget", [asking] { *asking = {}; });
}

}  // namespace

void addCommands(CommandGroup& group, const Watched& watched) {
  using Lesson = Named<"Lesson.Lesson">;
  group.addQuery("read", {"text"},
                 [](const std::string& text) { return Lesson{checkedLesson(parseJson(text))}; });
  group.addQuery("unpack", {"packed"}, [](const std::string& packed) {
    return Lesson{checkedLesson(unpackedLesson(packed))};
  });
  group.addQuery("pack", {"lesson"},
                 [](const Lesson& lesson) { return packedLesson(lesson.json); });
  group.addQuery("check", {"slide"}, [](GivenSlide slide) { slideFromJson(slide.json); });
  group.addQuery("moment", [watched] {
    return Named<"Lesson.Slide">{momentJson(watched.player(), *watched.screen)};
  });
  group.addQuery("sheet", {"slide", "variant"}, [](GivenSlide slide, int variant) {
    return Named<"Lesson.Sheet">{handoutJson(slideFromJson(slide.json), variant)};
  });
  group.add("look", {"camera"},
            [watched](const std::vector<double>& camera) { look(*watched.screen, camera); });
  // With no end given, it plays to the end of the run.
  group.add("play", {"from", "until"}, [watched](Step from, std::optional<Step> until) {
    Player& player = watched.player();
    player.playBetween(from, until.value_or(player.timeline().length().value_or(kEnd)));
  });
  addPointing(group, watched);
  addAsking(group, watched);
}

}  // namespace clew::lesson
