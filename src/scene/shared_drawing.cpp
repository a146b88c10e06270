#include "scene/shared_drawing.hpp"

#include <optional>
#include <utility>

#include "maze/outline.hpp"
#include "scene/drawing_text.hpp"

namespace clew {

struct SharedDrawing::Shared {
  Drawing drawing;
  bool hasOutline = drawing.hasOutline();
  bool hasTerrain = drawing.hasTerrain();
  // Worked out when they are first asked for.
  std::string text = {};
  std::optional<std::size_t> pieces = {};
};

std::weak_ptr<SharedDrawing::Shared>& SharedDrawing::latest() {
  thread_local std::weak_ptr<Shared> shared;
  return shared;
}

SharedDrawing::SharedDrawing(Drawing drawing)
    : shared_(std::make_shared<Shared>(Shared{std::move(drawing)})) {}

SharedDrawing SharedDrawing::fromText(const std::string& text) {
  SharedDrawing drawing;
  drawing.shared_ = latest().lock();
  if (drawing && drawing.shared_->text == text) return drawing;
  drawing = SharedDrawing(drawingFromText(text));
  drawing.shared_->text = text;
  latest() = drawing.shared_;
  return drawing;
}

const Drawing* SharedDrawing::get() const { return shared_ ? &shared_->drawing : nullptr; }
bool SharedDrawing::hasOutline() const { return shared_ && shared_->hasOutline; }
bool SharedDrawing::hasTerrain() const { return shared_ && shared_->hasTerrain; }

const std::string& SharedDrawing::text() const {
  if (shared_->text.empty()) shared_->text = drawingToText(shared_->drawing);
  latest() = shared_;
  return shared_->text;
}

std::size_t SharedDrawing::pieces() const {
  std::optional<std::size_t>& pieces = shared_->pieces;
  return pieces ? *pieces : pieces.emplace(countPieces(shared_->drawing));
}

bool SharedDrawing::operator==(const SharedDrawing& other) const {
  return shared_ == other.shared_ ||
         (shared_ && other.shared_ && shared_->drawing == other.shared_->drawing);
}

}  // namespace clew
