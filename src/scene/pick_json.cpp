#include "scene/pick_json.hpp"

#include <algorithm>

#include "algorithms/api/own.hpp"
#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "base/input_error.hpp"

namespace clew {
namespace {

Json unspell(std::string_view text) {
  const std::vector<std::string> pieces = split(text, ':');
  Json entry{{"id", pieces.front()}, {"options", Json::object()}};
  for (const std::string& piece : std::span(pieces).subspan(1)) {
    const std::size_t equals = piece.find('=');
    entry["options"][piece.substr(0, equals)] =
        equals == std::string::npos ? "" : piece.substr(equals + 1);
  }
  return entry;
}

void requireShape(Capabilities needs, Shape shape, const std::string& subject) {
  if (infoOf(shape).meets(needs)) return;
  std::vector<std::string> allowed;
  for (const ShapeInfo& info : kShapes) {
    if (info.meets(needs)) allowed.emplace_back(info.id);
  }
  throw InputError("", subject + " does not work on the shape " + std::string(infoOf(shape).id) +
                           ". It needs " + alternatives(allowed) + ".");
}

int readOption(const Option& option, const Json& value, Shape shape) {
  if (option.choices.empty()) {
    return readNumber(value, option.id, option.least, option.most, option.parts);
  }
  const std::string id(option.id);
  const std::size_t index = readChoice(value, id, id, idsOf(option.choices));
  requireShape(option.choices[index].needs, shape,
               "The " + id + " " + std::string(option.choices[index].id));
  return static_cast<int>(index);
}

/// Takes the options that are about code out of the rest.
void readCodeOptions(Pick& pick, Json& options, const Role& role) {
  const bool isGuided = std::ranges::count(pick.algorithm->options, "heuristic", &Option::id) > 0;
  const bool isOwn = pick.algorithm == role.own;
  if (!isOwn && !(isGuided && options.value("heuristic", Json()) == "own")) return;
  if (role.code.empty())
    throw InputError("", "The id own needs the field code, and only the page runs users' code.");
  pick.codeNumber =
      readNumber(options.value("n", Json(1)), "n", 1, static_cast<int>(role.code.size()));
  pick.code = role.code[static_cast<std::size_t>(pick.codeNumber - 1)];
  pick.revision = pick.code->revision;
  if (pick.code->language == Code::Trace && pick.algorithm != &own::solver())
    throw InputError("", "A trace can stand only for a solver.");
  options.erase("n");
  if (!isOwn) options.erase("heuristic");
}

Pick readPick(const Json& entry, const Role& role, Shape shape) {
  const std::string noun(role.noun);
  Json options = entry.is_object() ? entry.value("options", Json::object()) : Json();
  if (!options.is_object() || !entry.contains("id")) {
    throw InputError("", "A " + noun + R"( must be an id, or {"id": ..., "options": {...}}, not )" +
                             quoted(entry) + ".");
  }
  const Algorithm& algorithm =
      entry["id"] == role.own->id
          ? *role.own
          : role.registry[readChoice(entry["id"], "", noun, idsOf(role.registry))];
  const std::string id(algorithm.id);
  const std::string subject = "The " + noun + " " + id;
  requireShape(algorithm.needs, shape, subject);

  Pick pick = Pick::withDefaults(algorithm);
  readCodeOptions(pick, options, role);
  for (const auto& [name, value] : options.items()) {
    if (algorithm.options.empty()) {
      throw InputError("", subject + " has no options, so drop " + inQuotes(name) + ".");
    }
    const std::size_t index = readChoice(name, "", id + " option", idsOf(algorithm.options));
    pick.values[index] = readOption(algorithm.options[index], value, shape);
  }
  return pick;
}

}  // namespace

Role generatorRole(bool hasDrawing, std::span<const SharedCode> code) {
  return {"gen", "generator", hasDrawing ? generatorsWithDrawn() : generators(), &own::generator(),
          code};
}
Role solverRole(bool mayBeNone, std::span<const SharedCode> code) {
  return {"solve", "solver", mayBeNone ? solversWithNone() : solvers(), &own::solver(), code};
}

Pick pickFromJson(const Json& entry, const Role& role, Shape shape) {
  try {
    return readPick(entry.is_string() ? unspell(textOf(entry)) : entry, role, shape);
  } catch (const InputError& error) {
    throw InputError(role.field, error.what());
  }
}

Json pickToJson(const Pick& pick) {
  Json options = Json::object();
  for (std::size_t i = 0; i < pick.values.size(); ++i) {
    const Option& option = pick.algorithm->options[i];
    const int value = pick.values[i];
    if (value == option.fallback) continue;
    options[option.id] = option.choices.empty()
                             ? numberOf(value, option.parts)
                             : Json(option.choices[static_cast<std::size_t>(value)].id);
  }
  if (pick.code && !pick.values.empty()) options["heuristic"] = "own";
  if (pick.codeNumber > 1) options["n"] = pick.codeNumber;
  return {{"id", pick.algorithm->id}, {"options", options}};
}

std::string spelling(const Pick& pick) {
  std::string text(pick.algorithm->id);
  const Json options = pickToJson(pick)["options"];
  for (const auto& [name, value] : options.items()) text += ":" + name + "=" + textOf(value);
  return text;
}

}  // namespace clew
