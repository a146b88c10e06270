#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "maze/drawing.hpp"

namespace clew {

/// A scene's drawing, or none. It never changes, so copies share it and what is known about it.
class SharedDrawing {
 public:
  SharedDrawing() = default;
  explicit SharedDrawing(Drawing drawing);
  /// Every edit of a scene comes through its JSON, so the last drawing is not unpacked again.
  static SharedDrawing fromText(const std::string& text);

  explicit operator bool() const { return shared_ != nullptr; }
  const Drawing* get() const;
  const Drawing* operator->() const { return get(); }

  const std::string& text() const;
  /// Both are false if there is no drawing.
  bool hasOutline() const;
  bool hasTerrain() const;
  /// As countPieces().
  std::size_t pieces() const;

  bool operator==(const SharedDrawing& other) const;

 private:
  struct Shared;
  static std::weak_ptr<Shared>& latest();

  std::shared_ptr<Shared> shared_;
};

}  // namespace clew
