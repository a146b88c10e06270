#include "features/play/scenery.hpp"

#include <algorithm>

#include "features/play/body.hpp"
#include "view/picture.hpp"

namespace clew {
namespace {

using Tint = Annotations::Tint;
using Token = Annotations::Token;

bool isFoggy(const Session& session) {
  return session.setup().rules.fog && session.setup().mode != GameSetup::Ride &&
         !session.game().isWon();
}

Tint tintOf(const Session& session, Cell cell, bool foggy) {
  const Level& level = session.level();
  const Sight& sight = session.sight();
  const bool onSolution = level.isOnSolution(cell);
  if (session.game().isWon() && onSolution) return Tint::Solution;
  if (session.game().isWon()) return sight.hasTrodden(cell) ? Tint::Strayed : Tint::None;
  if (std::ranges::count(session.hint(), cell) > 0) return Tint::Hint;
  if (session.showsSolution() && onSolution) return Tint::Solution;
  if (foggy && !sight.sees(cell)) return sight.hasSeen(cell) ? Tint::Remembered : Tint::Hidden;
  return sight.hasTrodden(cell) ? Tint::Trodden : Tint::None;
}

Annotations annotationsWith(const Session& session, bool foggy) {
  Annotations annotations;
  if (session.setup().mode == GameSetup::Ride) return annotations;
  const Space& space = session.level().space();
  annotations.showsWorking = false;
  annotations.tintOf = [&session, foggy](Cell cell) { return tintOf(session, cell, foggy); };
  for (const Cell coin : session.game().coinsLeft()) {
    if (!foggy || session.sight().hasSeen(coin))
      annotations.tokens.push_back({Token::Coin, centreOf(space, coin)});
  }
  for (const Point ghost : session.ghosts()) annotations.tokens.push_back({Token::Ghost, ghost});
  for (const EnemyGroup::Enemy& enemy : session.enemyGroup().enemies()) {
    if (!foggy || session.sight().sees(enemy.cell))
      annotations.tokens.push_back({Token::Enemy, enemy.glide.pose().at});
  }
  return annotations;
}

}  // namespace

Annotations annotationsOf(const Session& session) {
  Annotations annotations = annotationsWith(session, isFoggy(session));
  if (!session.game().isWon() || session.game().isMoving())
    annotations.tokens.push_back(
        {Token::Player, session.pose().at, directionOf(session.pose().heading)});
  if (!session.game().isWon()) return annotations;
  // The trail of the run that got there, which is the last if it was ever caught.
  const Space& space = session.level().space();
  for (const Visit& visit : session.game().trail()) {
    const auto isLast = [&](Cell cell) { return cell == annotations.trail.back(); };
    if (!annotations.trail.empty() && space.portsWhere(visit.cell, isLast).empty())
      annotations.trail.clear();
    annotations.trail.push_back(visit.cell);
  }
  return annotations;
}

void lookAround(Eye& eye, const Session& session, const Palette& palette) {
  const Level& level = session.level();
  Annotations annotations = annotationsWith(session, false);
  eye.at = session.pose().at;
  eye.facing = directionOf(session.pose().heading);
  eye.goal = centreOf(level.space(), level.goal());
  eye.shape = level.space().shape();
  eye.halfWall = infoOf(eye.shape).has(Capability::Tiles) ? 0 : kHalfWall;
  eye.postRadius = infoOf(eye.shape).has(Capability::Tiles) ? 0 : kPostRadius;
  const Point reach{Eye::kSight, Eye::kSight};
  eye.cells.gather(level.maze(), {eye.at - reach, reach * 2},
                   Painter(session.timeline(), level.pane(), palette, {}, annotations), {});
  eye.revision = Picture::nextRevision();

  eye.sprites = std::move(annotations.tokens);
  eye.sprites.push_back({Token::Goal, eye.goal});
  const auto depthOf = [&](const Token& token) { return dotOf(token.at - eye.at, eye.facing); };
  std::erase_if(eye.sprites, [&](const Token& token) {
    return depthOf(token) < 0.2 || lengthOf(token.at - eye.at) > Eye::kSight;
  });
  std::ranges::stable_sort(eye.sprites, {},
                           [&](const Token& token) { return lengthOf(token.at - eye.at); });
  eye.sprites.resize(std::min(eye.sprites.size(), Eye::kMostSprites));
  std::ranges::stable_sort(eye.sprites, std::greater(), depthOf);
}

}  // namespace clew
