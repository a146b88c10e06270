#include "fuzz/targets.hpp"

#include <array>
#include <stdexcept>

#include "algorithms/trace/recordings.hpp"
#include "base/packing.hpp"
#include "features/crossword/lexicon.hpp"
#include "features/crossword/whole.hpp"
#include "features/draw/figure.hpp"
#include "features/inspect/step_json.hpp"
#include "features/lesson/handout.hpp"
#include "features/play/session.hpp"
#include "io/read/moving_ai.hpp"
#include "io/read/picture_file.hpp"
#include "io/read/read.hpp"
#include "io/verdict.hpp"
#include "io/write/export.hpp"
#include "runtime/jobs.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/compass.hpp"

namespace clew::test {
namespace {

/// Whatever is accepted must survive a link, and if it is small, be carved and solved.
void use(const Json& json) {
  const Scene scene = sceneFromJson(json);
  if (scene.blueprint.solvedGrid().cellCount() > 900) return;
  if (sceneFromJson(linkToJson(sceneToLink(scene))) != scene)
    throw std::logic_error("A link changed its scene.");
  Pane pane(PanePlan::of(scene, 0));
  pane.runTo({Carving, 3000});
  if (pane.isCarved()) pane.runTo({Solving, 1000});
}

/// The first byte chooses the corrections.
Corrections takeCorrections(std::string_view& input) {
  const char choice = input.empty() ? '\0' : input.front();
  Corrections corrections;
  if (choice >= 1 && choice <= 8) input.remove_prefix(1);
  if (choice == 1 || choice == 2) corrections.asLines = choice == 1;
  if (choice == 3 || choice == 4) corrections.wall = choice == 3 ? "0" : "light";
  if (choice == 5) corrections.start = "1,1";
  if (choice == 6) corrections.goal = "2,0";
  if (choice == 7) corrections.legend = rolesFromText("0=start,1=4,#=floor");
  if (choice == 8) corrections.edges = {-1, 2, 1, -2};
  return corrections;
}

void text(std::string_view input) {
  const Corrections corrections = takeCorrections(input);
  if (!isPictureFile(input)) use(readFile(input, corrections).scene);
}

void movingAi(std::string_view input) {
  const std::size_t middle = std::min(input.find("version"), input.size());
  ParsedMaze parsed = traceMovingAiMap(linesOf(input.substr(0, middle)));
  readScenarios(linesOf(input.substr(middle)), finishParsing(parsed, {}).sketch.drawing);
}

void makeCode(std::string_view input) {
  use(readFile("createTilemap(hex`" + std::string(input)).scene);
}

/// Three bytes a cell: how far on it is, its value and its fill.
void sheet(std::string_view input) {
  constexpr auto kValues = std::to_array<const char*>(
      {"", "", "1", "0", "S", "E", "Title", "\t", "1.0", "\xff", "2", "#"});
  std::vector<SheetCell> cells;
  for (std::uint32_t at = 0; input.size() >= 3; input.remove_prefix(3)) {
    const auto byte = [&](std::size_t index) { return static_cast<std::uint8_t>(input[index]); };
    at += byte(0) % 24;
    cells.push_back(
        {at % 12, at / 12, kValues[byte(1) % kValues.size()],
         byte(2) < 160 ? std::optional(byte(2) * (byte(2) < 128 ? 0x20202U : 0x1f7a35U) & 0xffffffU)
                       : std::nullopt});
  }
  const Sheet whole{"", cells};
  cells.resize(cells.size() / 2);
  use(readWorkbook({whole, {"", cells}}).scene);
}

/// A width and a scale, and then a byte for each pixel.
void picture(std::string_view input) {
  constexpr std::array<std::array<std::uint8_t, 4>, 8> kColours{{{255, 255, 255, 255},
                                                                 {0, 0, 0, 255},
                                                                 {255, 200, 0, 255},
                                                                 {0, 90, 255, 255},
                                                                 {0, 0, 0, 0},
                                                                 {128, 128, 128, 255},
                                                                 {0, 0, 90, 255},
                                                                 {255, 0, 0, 90}}};
  const Corrections corrections = takeCorrections(input);
  if (input.size() < 3) return;
  const std::uint32_t width = static_cast<std::uint8_t>(input[0]) % 64 + 1;
  const std::uint32_t halves = static_cast<std::uint8_t>(input[1]) % 26 + 2;
  input.remove_prefix(2);
  const Size size{width * halves / 2,
                  static_cast<std::uint32_t>(input.size()) / width * halves / 2};
  const bool isRuled = halves > 12 && halves % 4 == 0;
  std::vector<std::uint8_t> rgba;
  for (std::uint32_t i = 0; i < size.width * size.height; ++i) {
    const bool isOnRule =
        isRuled && (i / size.width * 2 % halves == 0 || i % size.width * 2 % halves == 0);
    const char pixel =
        isOnRule ? '\1' : input[i / size.width * 2 / halves * width + i % size.width * 2 / halves];
    for (const std::uint8_t channel : kColours[static_cast<std::uint8_t>(pixel) % kColours.size()])
      rgba.push_back(channel);
  }
  if (!rgba.empty() && PictureFigure(size, rgba, {}).mask.size() != rgba.size() / 4)
    throw std::logic_error("A figure is not the size of its picture.");
  use(readPicture({size, rgba}, corrections).scene);
}

void link(std::string_view input) { use(linkToJson(input)); }

/// The bytes inside a drawing's text, which zlib's check would otherwise keep the fuzzer from.
void drawing(std::string_view input) {
  const Json scene{{"drawing", packBytes(input)}};
  use(scene);
  for (const char* generator : {"wilson", "tunneler"}) {
    if ((sceneFromJson(scene).blueprint.shape == Shape::Tile) == (generator[0] == 't'))
      use({{"drawing", scene["drawing"]}, {"gen", generator}});
  }
}

void program(std::string_view input) {
  static const std::unique_ptr<Pane> pane = [] {
    auto made =
        std::make_unique<Pane>(PanePlan::of(sceneFromJson(linkToJson("size=5x4&loops=50")), 0));
    made->runTo({Carving, kEnd});
    return made;
  }();
  const Program parsed = Program::parse(input);
  const auto lines = static_cast<std::size_t>(std::ranges::count(input, '\n')) + 1;
  if (parsed.mistake && (parsed.mistake->line > lines || parsed.mistake->message.empty()))
    throw std::logic_error("A mistake has no line or no words.");
  Interpreter interpreter(parsed.instructions, kEast);
  Cell cell = 0;
  for (int actions = 0; actions < 3000; ++actions) {
    const Interpreter::Action action = interpreter.next(pane->maze(), cell, 19);
    if (action.kind >= Interpreter::Action::Ended) break;
    const bool moves = action.kind == Interpreter::Action::Go && action.words.empty();
    if (moves && !pane->maze().passages(cell).has(action.port))
      throw std::logic_error("A program went through a wall.");
    if (moves) cell = pane->space().neighbour(cell, action.port);
  }
}

/// A game's fields, and after a line break the bytes inside its ghost.
void game(std::string_view input) {
  const std::size_t end = std::min(input.find('\n'), input.size());
  Json json = linkToJson("size=6x5&" + std::string(input.substr(0, end)));
  if (end < input.size()) json["ghost"] = packBytes(input.substr(end + 1));
  GameSetup setup = setupFromJson(json);
  // A link holds a program only if the game is played by it.
  if (setup.mode != GameSetup::ByProgram) setup.program.clear();
  if (setup.scene.blueprint.solvedGrid().cellCount() > 200) return;
  if (setupFromJson(linkToJson(setupToLink(setup))) != setup)
    throw std::logic_error("A link changed its game.");
  Session session(setup);
  session.prepareSome(Deadline::never());
  session.run();
  for (int tick = 0; tick < 60; ++tick) {
    if (Game* controls = session.controls(); controls != nullptr && tick % 15 == 0)
      controls->press({1.0 * (tick % 2), 1.0 - tick % 2});
    session.tick();
    session.prepareSome(Deadline::never());
  }
}

/// The first byte may choose the separator. What is read must survive a link.
void words(std::string_view input) {
  const bool chooses =
      !input.empty() && static_cast<std::uint8_t>(input[0]) < crossword::kSeparators.size();
  crossword::Plan plan = crossword::planFromJson({{"build", "beam"}, {"effort", 1}});
  plan.entries = (chooses ? crossword::readWordList(input.substr(1),
                                                    static_cast<crossword::Separator>(input[0]),
                                                    input.size() % 2 == 0)
                          : crossword::readWordList(input))
                     .entries;
  plan = crossword::planFromJson(parseJson(dumpJson(planToJson(plan))));
  if (crossword::planFromJson(linkToJson(planToLink(plan))) != plan)
    throw std::logic_error("A link changed its crossword.");
  const crossword::Lexicon lexicon(plan);
  if (lexicon.size() + lexicon.leftOut().size() != plan.entries.size())
    throw std::logic_error("A word was dropped.");
  if (lexicon.size() > 6) return;
  const crossword::Puzzle puzzle = buildWhole(plan);
  if (puzzle.clues.size() + puzzle.leftOut.size() != plan.entries.size())
    throw std::logic_error("The builder dropped a word.");
}

void trace(std::string_view input) {
  Pane pane(PanePlan::of(sceneFromJson(linkToJson("shape=tile&size=7x5")), 0));
  verdictOn(visitsIn(input), pane);
}

/// What a sandbox might forge: a result, and after a line break three bytes for each event.
void recording(std::string_view input) {
  const std::size_t end = std::min(input.find('\n'), input.size());
  const Json result = parseJson(input.substr(0, end));
  std::string events;
  for (const char byte : input.substr(std::min(end + 1, input.size()))) events += {byte, 0, 0, 0};
  for (const char* link : {"solve=own", "gen=own&solve=bfs", "solve=astar:heuristic=own",
                           "solve=bidirectional-astar:heuristic=own"}) {
    for (const char* shape : {"&size=5x5", "&size=5x5&shape=tile"}) {
      Json json = linkToJson(std::string(link) + shape);
      json["code"] = {{{"source", ""}}};
      const PanePlan plan = PanePlan::of(sceneFromJson(json), 0);
      const Job job(*paneAwaitingTrace(plan)->run());
      record(*job.code, job.key, traceFrom(result, events, job.cellCount));
      Pane pane(plan, 1 << 16);
      for (Step step = 0; step < 40; ++step) {
        pane.track().seek({Carving, step}, Deadline::never(), 1);
        dumpJson(stepJson(pane, narrate(pane), 0));
        if (const Commentary* remarks = pane.remarks(true))
          remarks->remarkOn(static_cast<Cell>(step % 25), true);
      }
    }
  }
}

/// What is read must survive a link, and each small slide's question must be asked or refused.
void lessonFile(std::string_view input) {
  const Json checked = lesson::checkedLesson(parseJson(input));
  if (lesson::checkedLesson(lesson::unpackedLesson(lesson::packedLesson(checked)))["slides"]
          .size() != checked["slides"].size())
    throw std::logic_error("A link changed its lesson.");
  for (const Json& json : checked["slides"]) {
    if (json.contains("fault")) continue;
    const lesson::Slide slide = lesson::slideFromJson(json);
    const auto mayWander = [](const Pairing& pane) { return pane.solver.algorithm->mayGiveUp; };
    if (slide.scene.blueprint.solvedGrid().cellCount() <= 100 &&
        std::ranges::none_of(slide.scene.panes, mayWander))
      dumpJson(lesson::handoutJson(slide, static_cast<int>(input.size() % 2)));
  }
}

constexpr std::array kTargets{
    FuzzTarget{"words", words}, FuzzTarget{"text", text},
    // These differ from text only in their seeds.
    FuzzTarget{"source", text}, FuzzTarget{"json", text}, FuzzTarget{"cell-walls", text},
    FuzzTarget{"tiled", text}, FuzzTarget{"graph", text}, FuzzTarget{"edge-list", text},
    FuzzTarget{"osm", text}, FuzzTarget{"moving-ai", movingAi}, FuzzTarget{"makecode", makeCode},
    FuzzTarget{"sheet", sheet}, FuzzTarget{"picture", picture}, FuzzTarget{"link", link},
    FuzzTarget{"drawing", drawing}, FuzzTarget{"program", program}, FuzzTarget{"game", game},
    FuzzTarget{"trace", trace}, FuzzTarget{"recording", recording},
    FuzzTarget{"lesson", lessonFile}};

}  // namespace

std::span<const FuzzTarget> fuzzTargets() { return kTargets; }

void feed(const FuzzTarget& target, std::string_view input) {
  try {
    target.run(input);
  } catch (const InputError& error) {
    if (std::string_view(error.what()).empty()) throw std::logic_error("A refusal has no message.");
  }
}

}  // namespace clew::test
