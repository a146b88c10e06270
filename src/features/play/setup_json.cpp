#include "base/fields.hpp"
#include "base/input_error.hpp"
#include "base/packing.hpp"
#include "base/random.hpp"
#include "features/play/body.hpp"
#include "features/play/enemy_group.hpp"
#include "features/play/program.hpp"
#include "features/play/setup.hpp"
#include "maze/drawing.hpp"
#include "scene/link.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

constexpr std::string_view kUsualHunter = "bfs";

Rules rulesFromJson(const Json& json, const Blueprint& blueprint) {
  Rules rules;
  const auto read = [&](const char* name, int& number, int least, int most) {
    if (const Json* value = field(json, name)) number = readNumber(*value, name, least, most);
  };
  rules.fog = switchField(json, "fog", false);
  read("coins", rules.coins, 0, Drawing::kMostCoins);
  read("price", rules.price, 0, Drawing::kMostCoins);
  read("enemies", rules.enemies, 0, Rules::kMostEnemies);
  read("pace", rules.pace, 1, Rules::kFastestPace);
  rules.manner = static_cast<Rules::Manner>(choiceField(json, "manner", Rules::kManners));
  const Json* hunter = field(json, "hunter");
  Role role = solverRole();
  role.field = "hunter";
  rules.hunter =
      pickFromJson(hunter != nullptr ? *hunter : Json(kUsualHunter), role, blueprint.solvedShape());
  if (rules.enemies > 0 && blueprint.solvedGrid().cellCount() > EnemyGroup::kLargestMaze) {
    throw InputError("enemies", "Enemies need a maze of at most " +
                                    withCommas(EnemyGroup::kLargestMaze) + " cells (512 x 512).");
  }
  return rules;
}

Json gameFields(const GameSetup& setup) {
  const Rules& rules = setup.rules;
  return {{"mode", GameSetup::kModes[setup.mode]},
          {"view", setup.firstPerson ? "first" : "above"},
          {"fog", rules.fog},
          {"coins", rules.coins},
          {"price", rules.price},
          {"enemies", rules.enemies},
          {"manner", Rules::kManners[rules.manner]},
          {"hunter", spelling(rules.hunter)},
          {"pace", rules.pace},
          {"race", setup.racesSolver},
          {"ghost", setup.ghost},
          {"help", GameSetup::kHelps[setup.ghostsHelp]},
          {"terms", setup.ghostsTerms}};
}

}  // namespace

std::string termsOf(const GameSetup& setup, bool firstPerson) {
  const Rules& rules = setup.rules;
  std::string text = setup.scene.blueprint.seed + " " + spelling(rules.hunter);
  for (const int number : {rules.fog ? 1 : 0, rules.coins, rules.price, rules.enemies,
                           static_cast<int>(rules.manner), rules.pace, firstPerson ? 1 : 0})
    text += " " + std::to_string(number);
  constexpr std::uint64_t kNames = 1'000'000;
  return std::to_string(Random(text, Stream::Carving).next() % kNames);
}

std::string obstacleToPrograms(Shape shape) {
  return infoOf(shape).has(Capability::Compass)
             ? ""
             : "Programs go in four directions, so they need squares or tiles.";
}

GameSetup setupFromJson(const Json& json) {
  GameSetup setup{sceneFromJson(json).bare()};
  if (setup.scene.blueprint.graph)
    throw InputError("shape", "A graph has no corridors to walk, so it cannot be played.");
  setup.scene.blueprint.diagonals = false;
  setup.scene.appearance.cell.reset();
  const Shape shape = setup.scene.blueprint.solvedShape();
  setup.rules = rulesFromJson(json, setup.scene.blueprint);
  setup.mode = static_cast<GameSetup::Mode>(choiceField(json, "mode", GameSetup::kModes));
  setup.firstPerson =
      choiceField(json, "view", std::array<std::string_view, 2>{"above", "first"}) == 1;
  if (setup.firstPerson && !obstacleToWalking(shape).empty())
    throw InputError("view", obstacleToWalking(shape));
  if (setup.mode == GameSetup::ByProgram && !obstacleToPrograms(shape).empty())
    throw InputError("mode", obstacleToPrograms(shape));
  setup.racesSolver = switchField(json, "race", false);
  if (const Json* ghost = field(json, "ghost")) setup.ghost = textOf(*ghost);
  if (!setup.ghost.empty()) {
    setup.ghostsHelp = static_cast<GameSetup::Help>(choiceField(json, "help", GameSetup::kHelps));
    const Json* terms = field(json, "terms");
    setup.ghostsTerms = terms != nullptr ? textOf(*terms) : termsOf(setup, setup.firstPerson);
  }
  if (const Json* source = field(json, "source")) {
    setup.program = textOf(*source);
  } else if (const Json* packed = field(json, "program")) {
    setup.program =
        Unpacker(textOf(*packed), "program").rest(4 * Program::kLongestText, "is too long");
  }
  return setup;
}

Json setupToJson(const GameSetup& setup) {
  Json json = sceneToJson(setup.scene);
  json.update(gameFields(setup));
  json["source"] = setup.program;
  return json;
}

std::string setupToLink(const GameSetup& setup) {
  const Json usual = gameFields(setupFromJson(Json::object()));
  Json fields{{"tab", "play"}};
  const Json all = gameFields(setup);
  for (const auto& [name, value] : all.items()) {
    if (value != usual[name]) fields[name] = value;
  }
  if (setup.mode == GameSetup::ByProgram && !setup.program.empty())
    fields["program"] = packBytes(setup.program, Repeats::Many);
  return fieldsToLink(fields) + "&" + sceneToLink(setup.scene).substr(1);
}

}  // namespace clew
