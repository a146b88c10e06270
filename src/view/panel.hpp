#pragma once

#include <memory>
#include <optional>

#include "base/json.hpp"
#include "runtime/player.hpp"
#include "view/screen.hpp"

namespace clew {

/// A panel that follows a scene's playback, as the inspector does. It exists only while it is open.
class Panel {
 public:
  using Maker = std::unique_ptr<Panel> (*)(Player&, Screen&);

  Panel() = default;
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  virtual ~Panel() = default;

  /// Call when the scene has changed.
  virtual void forgetRun() = 0;
  /// Call when the player has reached a step, before the pictures are taken.
  virtual void settle() = 0;

  virtual bool hasWork() const = 0;
  virtual void workSome(const Deadline& deadline) = 0;

  /// A report, if there may be anything new in it.
  virtual std::optional<Json> takeReport(bool redrawn) = 0;
};

}  // namespace clew
