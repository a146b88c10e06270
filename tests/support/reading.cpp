#include "support/reading.hpp"

#include <fstream>
#include <sstream>

#include "io/write/export.hpp"
#include "scene/scene_json.hpp"
#include "support/reference.hpp"

namespace clew::test {

Sketch sketchIn(const Reading& reading) { return Export(sceneFromJson(reading.scene), 0).sketch(); }

Sketch sketchIn(const std::string& file, const Corrections& corrections) {
  return sketchIn(readFile(file, corrections).checked());
}

std::optional<double> lengthIn(const std::string& file, const Corrections& corrections) {
  Export what(sceneFromJson(readFile(file, corrections).checked().scene), 0);
  const double length = Graph(what.pane()).distancesFrom(what.sketch().start)[what.sketch().goal];
  return length == kUnreachable ? std::nullopt : std::optional(length);
}

std::string fixture(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(std::string(CLEW_FIXTURES) + "/" + path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string noticesOf(const Reading& reading) { return listed(reading.notices); }

std::string written(const Scene& scene, const std::string& format, bool withSolution,
                    std::optional<std::uint32_t> width) {
  Export what(scene, 0);
  what.withSolution = withSolution;
  what.width = width;
  std::ostringstream out;
  formatFor(format, scene.blueprint.solvedShape()).write(out, what);
  return out.str();
}

std::string refusalOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "It was accepted.";
}

bool mentions(const std::string& message, const std::string& cause) {
  return message.find(cause) != std::string::npos;
}

}  // namespace clew::test
