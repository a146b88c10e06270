#include "features/draw/draw.hpp"

#include <algorithm>
#include <utility>

#include "base/fields.hpp"
#include "base/input_error.hpp"
#include "features/draw/stencil.hpp"
#include "maze/outline.hpp"
#include "runtime/report.hpp"
#include "runtime/sketches.hpp"
#include "scene/endpoints.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "scene/shape_json.hpp"
#include "space/compass.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// Counting the pieces of a larger outline would hold up a frame.
constexpr std::uint32_t kLargestCountedLive = 300'000;

Sketch blankSketch(Shape shape, Size size) {
  requireDrawable(shape, "shape");
  Drawing drawing(shape, size);
  const Space space = drawing.space();
  Ends ends = cornersOf({shape, size});
  if (drawing.isTiled() && std::min(size.width, size.height) > 2) {
    for (Cell tile = 0; tile < space.cellCount(); ++tile) {
      if (space.ports(tile) != kOrthogonal) drawing.setTile(tile, Drawing::Tile::Rock);
    }
    ends = {EndsRule::ByHand, {1, 1}, {size.width - 2, size.height - 2}};
  }
  return {std::move(drawing), space.cellAt(ends.start), space.cellAt(ends.goal)};
}

}  // namespace

Draw::Draw() : editor_(blankSketch(Shape::Square, infoOf(Shape::Square).defaultSize)) {
  screen().annotations().showsOutside = true;
  screen().annotations().showsWorking = false;
  gestures().setTool(this);
  showSketch();
}

void Draw::addCommands(CommandGroup& group) {
  Viewer::addCommands(group);
  group.add("state", [this] { return Named<"DrawStatus">{status()}; });
  group.add("scene", [this] { return Named<"LinkedScene">{sceneReport()}; });
  group.add("blank", {"shape", "size"}, [this](const std::string& shape, const std::string& size) {
    const Blueprint blueprint = sceneFromJson({{"shape", shape}, {"size", size}}).blueprint;
    diagonals_ = false;
    begin(blankSketch(blueprint.shape, blueprint.size));
    placeTokens();
  });
  group.add("open", {"scene"},
            [this](const std::string& json) { open(sceneFromJson(parseJson(json))); });
  group.add("cancelOpening", [this] {
    opening_ = false;
    showSketch();
  });
  group.add("pen", {CommandGroup::kRest}, [this](const Named<"Pen">& pen) {
    choosePen(pen.json);
    placeTokens();
  });
  group.add("key", {"key"}, [this](const std::string& key) {
    useKey(key);
    placeTokens();
  });
  group.add("undo", [this] { editor_.undo(); });
  group.add("redo", [this] { editor_.redo(); });
  group.add("all", {"what"}, [this](const std::string& what) { changeAll(what); });
  group.add("water", {"on"}, [this](bool on) {
    testsWithWater_ = on;
    shown_.reset();
  });
  addOutlineCommands(group);
}

void Draw::addOutlineCommands(CommandGroup& group) {
  using Settings = const Named<"FigureSettings">&;
  const auto figureOf = [](U32 width, U32 height, BytesIn rgba, Settings given) {
    FigureSettings settings{.invert = given.json.value("invert", false)};
    if (const Json* threshold = field(given.json, "threshold"))
      settings.threshold = readNumber(*threshold, "outline", 1, 255);
    if (const Json* fills = field(given.json, "fillInside"))
      settings.fillInside = fills->get<bool>();
    return PictureFigure({width, height}, rgba.span(), settings);
  };
  group.addQuery("figure", {"width", "height", "bytes", "settings"},
                 [=](U32 width, U32 height, BytesIn rgba, Settings settings) {
                   const PictureFigure figure = figureOf(width, height, rgba, settings);
                   return BytesOut<"FigureChoices">{
                       {figure.mask.begin(), figure.mask.end()},
                       {{"threshold", figure.threshold}, {"fillInside", figure.fillInside}}};
                 });
  // It refuses whatever `outline` would, so that no new drawing is begun in vain.
  group.addQuery(
      "roomFor", {"width", "height", "bytes", "settings", "rows"},
      [=, this](U32 width, U32 height, BytesIn rgba, Settings settings, double rows) {
        const Space& space = sketch().drawing.space();
        const PictureFigure figure = figureOf(width, height, rgba, settings);
        const std::optional<Size> size = largerGridFor(space, 1.0 * width / height, rows);
        Drawing trial(space.shape(), size.value_or(space.size()));
        cutOutline(trial, figure);
        return Named<"GridSize | null">{size ? Json{{"shape", infoOf(space.shape()).id},
                                                    {"size", sizeText(space.shape(), *size)}}
                                             : Json()};
      });
  group.add("outline", {"width", "height", "bytes", "settings"},
            [=, this](U32 width, U32 height, BytesIn rgba, Settings settings) {
              std::size_t pieces = 0;
              editor_.change([&](Sketch& sketch) {
                cutOutline(sketch.drawing, figureOf(width, height, rgba, settings));
                pieces = countPieces(sketch.drawing);
                bridgePieces(sketch.drawing);
              });
              return pieces;
            });
}

void Draw::begin(Sketch sketch) {
  gestures().releaseAll();
  editor_ = Editor(std::move(sketch));
  showNewSketch();
}

void Draw::finishOpening(Sketch opened) {
  diagonals_ = timeline_->scene().blueprint.diagonals;
  if (opened.drawing != sketch().drawing) return begin(std::move(opened));
  // A drawing that comes back from another tab keeps its undo.
  editor_.change([&](Sketch& sketch) { sketch = std::move(opened); });
  showNewSketch();
}

void Draw::showNewSketch() {
  cursor_.reset();
  opening_ = false;
  ++serial_;
  firstRevision_ = editor_.revision();
  screen().fit();
  showSketch();
}

void Draw::open(Scene scene) {
  requireDrawable(scene.blueprint.shape, "shape");
  gestures().releaseAll();
  scene = scene.bare();
  water_.reset();
  screen().annotations().tintOf = {};
  screen().forgetRun();
  timeline_->change(std::move(scene));
  opening_ = true;
  settled_ = false;
}

void Draw::choosePen(const Json& request) {
  const bool moves = request.at("tool") == "move";
  pen_ = {moves ? pen_.tool : static_cast<Pen::Tool>(choiceField(request, "tool", Pen::kTools)),
          static_cast<Pen::Mode>(choiceField(request, "mode", Pen::kModes)),
          static_cast<U32>(readNumber(request.at("cost"), "cost", 1, Costs::kDearestTerrain)),
          readNumber(request.at("width"), "width", 1, 15)};
  editor_.release();
  gestures().setTool(moves ? nullptr : this);
}

void Draw::changeAll(const std::string& what) {
  editor_.change([&](Sketch& sketch) {
    Drawing& drawing = sketch.drawing;
    if (what == "bridge") return bridgePieces(drawing);
    for (Cell cell = 0; cell < drawing.space().cellCount(); ++cell) {
      if (what == "inside" || what == "outside") {
        drawing.setOutside(cell, what == "outside");
      } else if (drawing.isTiled()) {
        const bool rock = what == "walls" || drawing.portsInside(cell) != kOrthogonal;
        drawing.setTile(cell, rock ? Drawing::Tile::Rock : Drawing::Tile::Floor);
      } else {
        for (const Port port : drawing.space().ports(cell))
          drawing.setWall(cell, port, what == "walls");
      }
    }
  });
}

void Draw::press(Point at) {
  if (opening_) return;
  cursor_.reset();
  editor_.press(pen_, at);
}

void Draw::useKey(const std::string& key) {
  if (opening_) return;
  const Drawing& drawing = sketch().drawing;
  const Space space = drawing.space();
  if (key == "cancel") return editor_.isDrawing() ? editor_.cancel() : cursor_.reset();
  if (!cursor_) {  // The first key only shows where the next will act.
    cursor_.emplace(sketch().start);
    return;
  }
  KeyCursor& cursor = *cursor_;
  if (key == "click") {
    editor_.press(pen_, cursor.target(drawing, pen_));
    return editor_.release();
  }
  if (key == "hold") {
    return editor_.isDrawing() ? editor_.release() : editor_.hold(pen_, cursor.tip(drawing, pen_));
  }
  const std::vector<std::string> ways{"up", "right", "down", "left"};
  key == "turn" ? cursor.turn(space)
                : cursor.move(space, static_cast<Port>(2 * readChoice(key, "", "key", ways)));
  editor_.move(cursor.tip(drawing, pen_));
  screen().keepInView(centreOf(space, cursor.cell()));
}

void Draw::showSketch() {
  Scene scene = sceneOf(sketch());
  scene.blueprint.diagonals = diagonals_;

  scene.appearance.style = sketch().drawing.isTiled() ? Style::Block : Style::Thin;
  water_.reset();
  screen().annotations().tintOf = {};
  screen().forgetRun();
  if (timeline_) {
    timeline_->change(std::move(scene));
  } else {
    timeline_ = std::make_unique<Timeline>(std::move(scene), 0);
  }
  shown_ = editor_.revision();
  settled_ = false;
}

void Draw::placeTokens() {
  const Drawing& drawing = sketch().drawing;
  const Space& space = drawing.space();
  std::vector<Annotations::Token>& tokens = screen().annotations().tokens;
  tokens.clear();
  for (const auto& [cells, kind] : {std::pair{&drawing.coins, Annotations::Token::Coin},
                                    {&drawing.enemies, Annotations::Token::Enemy}}) {
    for (const Cell cell : *cells) {
      if (drawing.isFloor(cell)) tokens.push_back({kind, centreOf(space, cell)});
    }
  }
  if (cursor_) {
    tokens.push_back({Annotations::Token::Cursor, centreOf(space, cursor_->cell())});
    const Point point =
        editor_.isDrawing() ? cursor_->tip(drawing, pen_) : cursor_->target(drawing, pen_);
    if (point != tokens.back().at) tokens.push_back({Annotations::Token::SideCursor, point});
  }
  redraw_ = true;
}

bool Draw::hasBackgroundWork() const {
  return !settled_ || (screen().shows(*timeline_) && screen().lacks() != Picture::Quality::None);
}

void Draw::workSome(const Deadline& deadline) {
  if (settled_) {
    redraw_ = screen().developSome(*timeline_, std::max(screen().lacks(), Picture::Quality::Fine),
                                   deadline) ||
              redraw_;
    return;
  }
  if (!timeline_->seek({Solving, opening_ ? 0 : kEnd}, deadline, 0)) return;
  const Pane& pane = timeline_->pane(0);
  if (opening_) return finishOpening(sketchOf(pane));

  const SharedDrawing& drawing = timeline_->scene().blueprint.drawing;
  Json findings{{"length", lengthJson(pane)}, {"outlined", drawing.hasOutline()}};
  // Where they are shown, which is the nearest floor to where they were put.
  findings["start"] = placeText(pane.space(), pane.tally()[Tally::Start]);
  findings["goal"] = placeText(pane.space(), pane.tally()[Tally::Goal]);
  if (testsWithWater_) {
    WaterCheck& water =
        water_ ? *water_ : water_.emplace(*drawing.get(), pane.tally()[Tally::Start]);
    if (!water.workSome(deadline)) return;
    screen().annotations().tintOf = [found = water.findings()](Cell cell) {
      constexpr std::array kTints{Annotations::Tint::None, Annotations::Tint::Wet,
                                  Annotations::Tint::Sealed, Annotations::Tint::Loop};
      return kTints[found[cell]];
    };
    findings["water"] = {{"sealed", water.sealedRegions()}, {"loops", water.loops()}};
  }
  if (drawing.hasOutline() && pane.space().cellCount() <= kLargestCountedLive)
    findings["pieces"] = drawing.pieces();
  findings_ = std::move(findings);
  settled_ = true;
  placeTokens();
}

bool Draw::frame(double seconds, Point keyDirection, const Deadline& deadline) {
  panByKeys(seconds, keyDirection);
  // A large maze is shown as it last was before it is begun again, or a long drag would show
  // nothing.
  const bool seen =
      settled_ && screen().showsStep(*timeline_) && screen().lacks() < Picture::Quality::Rough;
  if (seen && shown_ != editor_.revision()) showSketch();
  if (!settled_) workSome(deadline);
  bool changed = refresh();
  changed =
      (settled_ && screen().developSome(*timeline_, Picture::Quality::Rough, deadline)) || changed;
  return std::exchange(redraw_, false) || changed;
}

bool Draw::isBusy() const {
  return !settled_ || shown_ != editor_.revision() || !screen().shows(*timeline_) ||
         screen().lacks() != Picture::Quality::None || redraw_;
}

Json Draw::recover() {
  editor_.cancel();
  testsWithWater_ = opening_ = false;
  timeline_.reset();
  showSketch();
  return Json::object();
}

Json Draw::status() const {
  const Drawing& drawing = sketch().drawing;
  const Space& space = drawing.space();
  Json json{{"busy", isBusy()},
            {"serial", serial_},
            {"revision", editor_.revision() - firstRevision_},
            {"opening", opening_},
            {"drawing", editor_.isDrawing()},
            {"canUndo", editor_.canUndo()},
            {"canRedo", editor_.canRedo()},
            {"shape", infoOf(space.shape()).id},
            {"size", sizeText(space.shape(), space.size())},
            {"coins", drawing.coins.size()},
            {"enemies", drawing.enemies.size()},
            {"cursor", cursor_ ? Json(placeText(space, cursor_->cell())) : Json()}};
  json.update(findings_);
  if (opening_) json["step"] = std::max<Step>(timeline_->step(), 0);
  return json;
}

Json Draw::sceneReport() const {
  Scene scene = sceneOf(sketch());
  scene.blueprint.diagonals = diagonals_;
  if (!sketch().drawing.isTiled() && !sketch().drawing.hasOutline())
    scene.appearance.style = Style::Thin;
  return linkedSceneJson(scene);
}

}  // namespace clew
