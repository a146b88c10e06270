#include "apps/cli/file_commands.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "algorithms/generate/registry.hpp"
#include "apps/cli/files.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/cli/progress_line.hpp"
#include "base/fields.hpp"
#include "io/read/encoding.hpp"
#include "io/read/moving_ai.hpp"
#include "io/read/read.hpp"
#include "io/verdict.hpp"
#include "io/write/export.hpp"
#include "io/write/losses.hpp"
#include "io/write/solver_trace.hpp"
#include "io/write/tiled.hpp"
#include "runtime/difficulty.hpp"
#include "runtime/report.hpp"
#include "runtime/runner.hpp"
#include "runtime/sketches.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {

namespace {

/// The command works on one maze, so of a scene with several panes it takes one.
std::size_t chosenPane(const Scene& scene, const Arguments& arguments, const Console& console) {
  const int panes = static_cast<int>(scene.panes.size());
  const std::optional<std::string> number = arguments.value("--pane");
  if (!number && panes > 1)
    *console.notices << "clew: The scene has " << panes
                     << " panes. This is the first; see --pane.\n";
  return static_cast<std::size_t>(readNumber(number.value_or("1"), "--pane", 1, panes) - 1);
}

/// What was understood of the command's file also goes to the notices.
Reading readInput(const Arguments& arguments, const Console& console) {
  Corrections corrections{arguments.value("--wall"), std::nullopt, arguments.value("--start"),
                          arguments.value("--goal")};
  if (const std::optional<std::string> as = arguments.value("--as"))
    corrections.asLines = readChoice(*as, "", "reading", {"blocks", "lines"}) == 1;
  if (const auto legend = arguments.value("--legend")) corrections.legend = rolesFromText(*legend);
  if (const auto edges = arguments.value("--edges")) corrections.edges = edgesFromText(*edges);
  corrections.layer = arguments.value("--layer");
  corrections.encoding = arguments.value("--encoding");
  if (const auto directed = arguments.value("--directed"))
    corrections.isDirected = switchField({{"--directed", *directed}}, "--directed", true);
  const std::string bytes = readAll(arguments.operands().front(), *console.in);
  Reading reading =
      (console.helper != nullptr && isZip(bytes)
           ? readWorkbook(sheetsFromJson(Json::parse(console.helper("sheets", {}, bytes))),
                          corrections)
           : readFile(bytes, corrections))
          .checked();
  if (reading.wasTraced && !arguments.value("--scenarios")) {
    *console.notices << "clew: Read " << reading.understood << ".\n";
    for (const std::string& notice : reading.notices)
      *console.notices << "clew: " << notice << '\n';
  }
  return reading;
}

/// A scene moves its ends to the nearest floor, but in a drawing a flag must name floor.
Scene withFlags(const Json& json, const Arguments& arguments) {
  Scene scene = sceneFromJson(arguments.appliedTo(json));
  const Drawing* drawing =
      scene.panes[0].generator.algorithm == &asDrawn() && !scene.blueprint.asTiles
          ? scene.blueprint.drawing.get()
          : nullptr;
  for (const auto& [name, place] :
       {std::pair<std::string, Place>{"start", scene.ends.start}, {"goal", scene.ends.goal}}) {
    if (drawing == nullptr || !arguments.value("--" + name) ||
        drawing->isFloor(drawing->space().cellAt(place)))
      continue;
    throw InputError(name, "The " + name + ", " + placeText(place) + ", is on a wall.");
  }
  return scene;
}

void noteIfClosedUp(const Pane& pane, const Console& console) {
  if (!hasClosedUp(pane)) return;
  *console.notices << "clew: This cave has closed up, so its start is on its goal. The generator "
                      "cave:floor=40 keeps it open.\n";
}

/// Writes a Tiled map's tileset beside it and returns its name, which is one that no other file
/// has.
std::string writeTilesetBeside(const std::filesystem::path& map, const Console& console) {
  std::ostringstream tileset;
  writeTileset(tileset);
  for (int number = 1;; ++number) {
    std::string name =
        map.stem().string() + "-tiles" + (number > 1 ? "-" + std::to_string(number) : "") + ".png";
    const std::filesystem::path path = map.parent_path() / name;
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
      OutputFile(path.string(), console).write([&](std::ostream& out) { out << tileset.view(); });
      return name;
    }
    std::ostringstream there;
    if (std::filesystem::file_size(path, ignored) == tileset.view().size())
      there << std::ifstream(path, std::ios::binary).rdbuf();
    if (there.view() == tileset.view()) return name;
  }
}

const Format& outputFormat(const Scene& scene, const Arguments& arguments, const Console& console) {
  std::vector<std::pair<std::string, std::string>> extensions;
  for (const Format& known : allFormats()) extensions.emplace_back(known.id, known.extension);
  const Format& format =
      anyFormatFor(formatAskedFor(arguments, extensions, {"gif", "mp4", "webm"}, console),
                   scene.blueprint.solvedShape());
  if (format.write == nullptr) requireHelper(console, format.id);
  return format;
}

/// What the page's own writers take, besides the scene.
Json helperDetails(const Scene& scene, std::size_t pane, const Arguments& arguments) {
  Json details{{"scene", sceneToJson(scene)},
               {"pane", pane},
               {"solution", arguments.value("--solution").has_value()}};
  for (const auto& [flag, name] : {std::pair{"--count", "count"},
                                   {"--per-page", "perPage"},
                                   {"--paper", "paper"},
                                   {"--title", "title"},
                                   {"--length", "length"},
                                   {"--effort", "effort"}}) {
    if (const std::optional<std::string> value = arguments.value(flag)) details[name] = *value;
  }
  return details;
}

void write(const Scene& scene, const Format& format, const OutputFile& output,
           const Arguments& arguments, const Console& console) {
  const std::string path = arguments.value("-o").value_or("-");
  if (format.id == "tiled" && !output.isFile())
    throw InputError("", "A Tiled map needs -o FILE, so that its tileset can go beside it.");
  const std::size_t chosen = format.holdsScene() ? 0 : chosenPane(scene, arguments, console);
  Export what(scene, chosen);
  what.withSolution = arguments.value("--solution").has_value();
  if (const std::optional<std::string> width = arguments.value("--width"))
    what.width = readNumber(*width, "--width", 16, 8000);
  if (const std::optional<std::string> look = arguments.value("--look"))
    what.look = lookNamed(*look);
  format.requireRoom(what);

  if (!format.holdsScene()) {
    ProgressLine progress(console);
    what.onProgress = progress.listener();
    const Pane& pane = what.pane();
    progress.clear();
    noteIfClosedUp(pane, console);
    for (const std::string& loss : lossesOf(format, what))
      *console.notices << "clew: " << loss << '\n';
    if (what.withSolution && pane.path().empty())
      *console.notices << "clew: The maze has no solution to show.\n";
  }
  if (format.id == "tiled") what.tileset = writeTilesetBeside(path, console);
  if (format.write != nullptr)
    return output.write([&](std::ostream& out) { format.write(out, what); });
  const std::string file =
      console.helper(std::string(format.id), helperDetails(scene, chosen, arguments), {});
  output.write([&](std::ostream& out) { out << file; });
}

/// A line for each maze, from the seeds that a worksheet would take.
void writeMany(const Scene& scene, SeedRun seeds, const Format& format, const OutputFile& output,
               const Arguments& arguments, const Console& console) {
  constexpr int kMostMazes = 100'000;
  const int count = readNumber(arguments.value("--count").value_or(""), "--count", 1, kMostMazes);
  if (format.id != "graph" && !format.holdsScene())
    throw InputError("",
                     "With --count each maze is one line, so the format must be graph, link or "
                     "clew, or else a PDF.");
  if (scene.isDrawn() && scene.blueprint.problem == nullptr)
    throw InputError("", "A drawing is the same for every seed, so drop --count.");
  const std::size_t pane = format.holdsScene() ? 0 : chosenPane(scene, arguments, console);
  output.write([&](std::ostream& out) {
    for (int number = 1; number <= count && out; ++number) {
      Export what(seeds.next(), pane);
      what.withSolution = arguments.value("--solution").has_value();
      if (format.id == "clew") {
        out << dumpJson(sceneToJson(what.scene())) << '\n';
      } else {
        format.write(out, what);
      }
    }
  });
}

void generate(const Arguments& arguments, const Console& console) {
  const Scene scene = withFlags(linkToJson(arguments.value("--link").value_or("")), arguments);
  const OutputFile output(arguments, console);
  const Format& format = outputFormat(scene, arguments, console);
  const Difficulty difficulty =
      Difficulty::fromJson({{"length", orNull(arguments.value("--length"))},
                            {"effort", orNull(arguments.value("--effort"))}});
  if (!difficulty.isAny() && !scene.hasOneMaze())
    throw InputError("", "A difficulty is of one maze, so give one generator.");
  // A worksheet finds its own seeds.
  if (format.id == "pdf") return write(scene, format, output, arguments, console);
  SeedRun seeds(scene, difficulty);
  if (arguments.value("--count"))
    return writeMany(scene, seeds, format, output, arguments, console);
  const Scene found = seeds.next();
  if (!difficulty.isAny())
    *console.notices << "clew: The seed is " << found.blueprint.seed << ".\n";
  write(found, format, output, arguments, console);
}

void convert(const Arguments& arguments, const Console& console) {
  const OutputFile output(arguments, console);
  const Reading reading = readInput(arguments, console);
  const Scene scene = withFlags(reading.scene, arguments);
  const Format& format = outputFormat(scene, arguments, console);
  // A scene file may be changed in place, since writing it again loses nothing.
  if (reading.wasTraced || format.id != "clew")
    output.requireOtherThan(arguments.operands().front());
  write(scene, format, output, arguments, console);
}

PanePlan planToSolve(const Arguments& arguments, const Console& console) {
  Json json = readInput(arguments, console).scene;
  const bool hasCode = json.contains("code");
  // The answer is the shortest unless a flag asks otherwise, whichever solvers the scene showed.
  json.erase("solve");
  if (arguments.value("--scenarios")) json["diagonal"] = true;
  const Scene scene = withFlags(json, arguments).withChangesMade();
  PanePlan plan = PanePlan::of(scene, chosenPane(scene, arguments, console));
  requireNoCode(plan.generator);
  requireNoCode(plan.solver);
  if (plan.solver.algorithm == &noSolver())
    throw InputError("solve", "To solve a maze, name a solver other than none.");
  if (hasCode)
    *console.notices << "clew: The command runs no user code, so the scene's own is left out. "
                     << plan.solver.algorithm->name << " solves the maze.\n";
  return plan;
}

void check(const Arguments& arguments, const Console& console) {
  Pane pane(planToSolve(arguments, console));
  const std::string trace = decodeText(readAll(arguments.operands()[1], *console.in)).utf8;
  *console.out << dumpJson(verdictOn(visitsIn(trace), pane)) << '\n';
}

void solve(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> scenarios = arguments.value("--scenarios");
  if (scenarios && arguments.value("--trace"))
    throw InputError("", "A trace is of one search, so drop --trace or --scenarios.");
  const PanePlan plan = planToSolve(arguments, console);
  if (arguments.value("--trace")) {
    Pane pane(plan);
    const std::vector<Cell> visited = visitsOfSolver(pane);
    return writeVisits(*console.out, pane, visited);
  }
  ProgressLine progress(console);
  Runner runner;
  runner.onProgress = progress.listener();
  if (!scenarios) {
    const Pane& pane = runner.run(plan, Solving);
    progress.clear();
    noteIfClosedUp(pane, console);
    *console.out << dumpJson(answerJson(pane, true)) << '\n';
    return;
  }
  const Sketch map = sketchOf(runner.run(plan, Carving));
  for (const Scenario& scenario :
       readScenarios(linesOf(decodeText(readAll(*scenarios, *console.in)).utf8), map.drawing)) {
    const Pane& pane = runner.solveBetween(scenario.start, scenario.goal);
    progress.clear();
    *console.out << dumpJson(answerJson(pane, false)) << '\n';
    flushOutput(console);
  }
}

using Flags = std::vector<Flag>;

Flags operator+(Flags flags, const Flags& more) {
  flags.insert(flags.end(), more.begin(), more.end());
  return flags;
}

Flags sceneFlags() {
  return {
      {"--terrain", "", "give cells costs from 1 to 9", "terrain"},
      {"--diagonal", "", "allow diagonal moves between tiles", "diagonal"},
      {"--ends", "RULE", "corners, farthest or longest", "ends"},
      {"--start", "X,Y", "the start, counted from 0,0 at the top left, or a node's name", "start"},
      {"--goal", "X,Y", "the goal", "goal"},
      {"--goals", "X,Y:X,Y", "further goals, of which the nearest counts", "goals"},
      {"--conventions", "ID", "search by the rules of pacman, aima or cs50", "conventions"},
      {"--pane", "N", "which pane of a scene with several (default: 1)"}};
}

Flags readingFlags() {
  return {
      {"--wall", "SYMBOLS",
       "what is wall in the file, such as 0 or #,@; in a picture, dark or light"},
      {"--as", "KIND", "blocks (tiles) or lines (walls between cells)"},
      {"--legend", "ROLES",
       "what symbols are, as in ~=5,K=coin: wall, floor, start, goal, coin, enemy or a cost"},
      {"--layer", "NAME", "which of the file's layers or arrays"},
      {"--edges", "T,R,B,L", "rows and columns to add at each side, or if negative to take away"},
      {"--directed", "0|1", "whether a graph's edges lead one way (default: as the file says)"},
      {"--encoding", "NAME", "of a text file, such as windows-1251 (default: detected)"}};
}

Flags writingFlags() {
  static const std::string kFormats =
      alternatives(idsOf(allFormats())) + " (default: as -o ends, or clew)";
  return {
      {"--format", "F", kFormats},
      {"--solution", "", "include the shortest path"},
      {"--width", "PIXELS", "of a picture"},
      {"--look", "LOOK", "of a picture: print (thin, black on white) or styled (as the scene is)"},
      {"--title", "TEXT", "of a PDF"},
      {"--paper", "PAPER", "of a PDF: a4 (the default) or letter"},
      {"--per-page", "N", "the mazes on each page of a PDF, up to 6 (default: 1)"},
      {"-o", "FILE", "write there instead of to standard output"}};
}

}  // namespace

Command generateCommand() {
  const Flags own{
      {"--shape", "S", "a shape from `clew list` (default: square)", "shape"},
      {"--size", "WxH", "columns and rows, or on polar, cube and sphere one number", "size"},
      {"--wrap", "KIND", "join the edges of squares: cylinder, mobius, torus or klein", "wrap"},
      {"--floors", "N", "up to 16, with stairs between them", "floors"},
      {"--weave", "PERCENT", "how readily passages of squares tunnel under others", "weave"},
      {"--count", "N", "write so many mazes, one to a line, from SEED, SEED-2 and so on"},
      {"--length", "RANGE", "take the first seeds whose solution is so long, as in 40-60"},
      {"--effort", "RANGE", "the same, by its length plus five for each choice on the way"},
      {"--generator", "ID", "with any options, as in backtracker:straightness=50", "gen"},
      {"--seed", "TEXT", "any text (default: amber-fox)", "seed"},
      {"--loops", "PERCENT", "the share of dead ends to open (default: 0)", "loops"},
      {"--tiles", "", "turn a square maze into (2w+1) x (2h+1) tiles", "tiles"},
      {"--problem", "ID", "a ready-made problem from `clew list`, in place of a generator",
       "problem"},
      {"--edits", "PACKED", "walls and costs drawn on the maze, as a link has them", "edits"},
      {"--changes", "PACKED", "walls drawn while it is being solved, likewise", "changes"},
      {"--layers", "LIST",
       "for a link or scene file: from, g, h, f, numbers, costs or faults, as in from:f", "layers"},
      {"--lens", "LENS", "for those too: a lens from `clew list`, such as flood", "lens"},
      {"--palette", "ID", "a flood's colours", "palette"},
      {"--flood", "X,Y", "where a flood begins (default: the start)", "flood"},
      {"--solid", "0|1", "whether it is seen in 3D", "solid"},
      {"--caption", "TEXT", "shown above the scene", "caption"},
      {"--solve", "LIST", "the solvers of a link or scene file, or none", "solve"},
      {"--together", "", "pace its panes to finish carving together", "together"},
      {"--sheet", "", "set them out as a contact sheet", "sheet"},
      {"--link", "URL", "start from a link to the page; other flags override it"}};
  return {"generate", "", "Make a maze", own + sceneFlags() + writingFlags(), generate};
}

Command solveCommand() {
  const Flags own{
      {"--solver", "ID", "with any options, as in astar:weight=3 (default: astar)", "solve"},
      {"--trace", "", "print the cells that it visits and its path, as a trace"},
      {"--scenarios", "FILE", "solve each row of a Moving AI scenario file, with diagonal moves"}};
  return {"solve", "FILE",
          "Solve the maze in a text, table, picture or scene file (- reads standard input)",
          own + readingFlags() + sceneFlags(), solve};
}

Command checkCommand() {
  const Flags own{
      {"--solver", "ID", "whose visits to compare the trace's with (default: astar)", "solve"}};
  return {"check", "MAZE TRACE", "Mark another program's search of a maze",
          own + readingFlags() + sceneFlags(), check};
}

Command convertCommand() {
  return {"convert", "FILE", "Write the maze in a file in another format",
          readingFlags() + sceneFlags() + writingFlags(), convert};
}

}  // namespace clew
