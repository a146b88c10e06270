#pragma once

#include <memory>

#include "view/screen.hpp"

namespace clew {

/// Drawing that a feature brings with it when it loads. It lives as long as the GL context does.
class Pass {
 public:
  using Maker = std::unique_ptr<Pass> (*)();

  Pass() = default;
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  virtual ~Pass() = default;

  // Each draws whatever is of its kind on any tab's screen, which is often nothing.

  /// Beneath the panes' cells.
  virtual void draw(const Screen& /*screen*/) {}
  /// Over one pane's cells, and beneath its markers.
  virtual void drawOver(const Screen& /*screen*/, std::size_t /*pane*/) {}
};

}  // namespace clew
