#include "support/games.hpp"

#include "io/read/read.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"

namespace clew::test {

std::unique_ptr<Session> sessionOf(const std::string& link) {
  auto session = std::make_unique<Session>(setupFromJson(linkToJson(link)));
  session->prepareSome(Deadline::never());
  return session;
}

std::string fieldsOf(const std::string& maze) {
  return sceneToLink(sceneFromJson(readFile(maze).scene)).substr(1);
}

void runTicks(Session& session, Tick ticks) {
  for (; ticks > 0; --ticks) {
    session.tick();
    session.prepareSome(Deadline::never());
  }
}

void settle(Session& session) {
  while (session.game().isMoving() || session.isRunning()) runTicks(session, 1);
}

void pressAll(Session& session, const std::string& arrows) {
  for (const char arrow : arrows)
    session.controls()->press(
        directionOf(900 * static_cast<int>(std::string_view("URDL").find(arrow))));
  settle(session);
}

}  // namespace clew::test
