#include "clew/cli/commands.hpp"

#include <array>
#include <filesystem>
#include <fstream>
#include <string>

#include "clew/cli/lab_command.hpp"
#include "clew/cli/output.hpp"
#include "clew/formats/graph_json.hpp"
#include "clew/scene/input_error.hpp"
#include "clew/scene/link.hpp"
#include "clew/scene/report.hpp"
#include "clew/scene/scene_json.hpp"

namespace clew {
namespace {

constexpr std::size_t kLargestFile = std::size_t{64} << 20;

std::string readAll(const std::string& path, std::istream& standardInput) {
  std::ifstream file;
  if (path != "-") {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) file.open(path, std::ios::binary);
    if (!file.is_open()) throw InputError("", "Cannot read the file \"" + path + "\".");
  }
  std::istream& in = path == "-" ? standardInput : file;
  std::string text;
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()).gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(in.gcount()));
    if (text.size() > kLargestFile) throw InputError("", "The file is over the limit of 64 MB.");
  }
  if (text.empty()) throw InputError("", "The file \"" + path + "\" is empty.");
  return text;
}

/// The command works on one maze, so of a scene with several panes it takes one.
PanePlan chosenPane(const Scene& scene, const Arguments& arguments, const Console& console) {
  const int panes = static_cast<int>(scene.panes.size());
  const std::optional<std::string> number = arguments.value("--pane");
  if (!number && panes > 1) {
    *console.notices << "clew: The scene has " << panes
                     << " panes. This is the first; see --pane.\n";
  }
  const int index = readNumber(number.value_or("1"), "--pane", 1, panes) - 1;
  return PanePlan::of(scene, static_cast<std::size_t>(index));
}

void list(const Arguments& /*arguments*/, const Console& console) {
  *console.out << dumpJson(catalogueJson()) << '\n';
}

void generate(const Arguments& arguments, const Console& console) {
  const Scene scene =
      sceneFromJson(arguments.appliedTo(linkToJson(arguments.value("--link").value_or(""))));
  const std::vector<std::string> formats{"clew", "graph", "link"};
  const std::string& format =
      formats[readChoice(arguments.value("--format").value_or("clew"), "", "format", formats)];
  std::optional<Pane> pane;
  if (format == "graph") pane.emplace(chosenPane(scene, arguments, console));

  writeOutput(arguments, console, [&](std::ostream& out) {
    if (pane) {
      pane->runTo({Carving, kEnd});
      writeGraphJson(out, pane->maze(), pane->costs(), pane->tally()[Tally::Start],
                     pane->tally()[Tally::Goal]);
    } else {
      out << (format == "link" ? sceneToLink(scene) : dumpJson(sceneToJson(scene), 2)) << '\n';
    }
  });
}

void solve(const Arguments& arguments, const Console& console) {
  Json json = parseJson(readAll(arguments.operands().front(), *console.in));
  // The answer is the shortest unless a flag asks otherwise, whichever solvers the scene showed.
  if (json.is_object()) json.erase("solve");
  Pane pane(chosenPane(sceneFromJson(arguments.appliedTo(json)), arguments, console));
  pane.runTo({Solving, kEnd});
  *console.out << dumpJson({{"outcome", outcomeJson(pane)},
                            {"length", lengthJson(pane)},
                            {"path", std::vector(pane.path().begin(), pane.path().end())},
                            {"visited", pane.tally()[Tally::Visited]},
                            {"steps", pane.track().stepsInto(Solving)}})
               << '\n';
}

constexpr Flag kTerrainFlag{"--terrain", "", "give cells costs from 1 to 9", "terrain"};
constexpr Flag kDiagonalFlag{"--diagonal", "", "allow diagonal moves between tiles", "diagonal"};
constexpr Flag kEndsFlag{"--ends", "RULE", "corners, farthest or longest", "ends"};
constexpr Flag kStartFlag{"--start", "X,Y", "the start, counted from 0,0 at the top left", "start"};
constexpr Flag kGoalFlag{"--goal", "X,Y", "the goal", "goal"};
constexpr Flag kPaneFlag{"--pane", "N", "which pane of a scene with several (default: 1)"};

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> kCommands{
      {"list", "", "Print the shapes, generators and solvers as JSON", {}, list},
      {"generate",
       "",
       "Make a maze",
       {{"--shape", "S", "a shape from `clew list` (default: square)", "shape"},
        {"--size", "WxH", "columns and rows, or on polar a number of rings", "size"},
        {"--generator", "ID", "with any options, as in backtracker:straightness=50", "gen"},
        {"--seed", "TEXT", "any text (default: amber-fox)", "seed"},
        {"--loops", "PERCENT", "the share of dead ends to open (default: 0)", "loops"},
        {"--tiles", "", "turn a square maze into (2w+1) x (2h+1) tiles", "tiles"},
        kTerrainFlag,
        kDiagonalFlag,
        kEndsFlag,
        kStartFlag,
        kGoalFlag,
        {"--link", "URL", "start from a link to the page; other flags override it"},
        kPaneFlag,
        {"--format", "F", "clew (a scene file, the default), graph or link"},
        {"-o", "FILE", "write there instead of to standard output"}},
       generate},
      {"solve",
       "FILE",
       "Solve a scene file (- reads standard input)",
       {{"--solver", "ID", "with any options, as in astar:weight=3 (default: astar)", "solve"},
        kTerrainFlag,
        kDiagonalFlag,
        kEndsFlag,
        kStartFlag,
        kGoalFlag,
        kPaneFlag},
       solve},
      labCommand(),
  };
  return kCommands;
}

}  // namespace clew
