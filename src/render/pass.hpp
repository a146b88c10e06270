#pragma once

#include <memory>

#include "view/screen.hpp"

namespace clew {

/// Drawing that a feature brings with it when it loads. It lies beneath the panes' cells and
/// markers, and lives as long as the GL context does.
class Pass {
 public:
  using Maker = std::unique_ptr<Pass> (*)();

  Pass() = default;
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  virtual ~Pass() = default;

  /// Draws whatever is of its kind on any tab's screen, which is often nothing.
  virtual void draw(const Screen& screen) = 0;
};

}  // namespace clew
