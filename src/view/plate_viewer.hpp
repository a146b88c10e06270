#pragma once

#include <vector>

#include "view/viewer.hpp"

namespace clew {

/// Shows plates that the page lays out, such as a crossword's squares, under the usual camera.
class PlateViewer final : public Viewer {
 public:
  void addCommands(CommandGroup& group) override;
  bool frame(double seconds, Point keyDirection, const Deadline& deadline) override;
  bool refresh() override { return screen().takeChange(); }
  bool wantsFrames() const override { return false; }
  bool hasBackgroundWork() const override { return false; }
  void workSome(const Deadline& /*deadline*/) override {}
  Json recover() override { return Json::object(); }
  Json status() const override;
  /// {"projections"} after each drawing, so that the page can write on the plates.
  std::vector<Json> takeEvents(bool redrawn) override;
};

}  // namespace clew
