#include "scene/drawing_text.hpp"

#include <array>

#include "base/packing.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

std::uint32_t numberFrom(Unpacker& unpacker) {
  std::array<std::uint8_t, 4> bytes{};
  unpacker.read(bytes);
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes) value = value << 8U | byte;
  return value;
}

std::vector<Cell> listFrom(Unpacker& unpacker, std::size_t most) {
  const std::uint32_t count = numberFrom(unpacker);
  if (count > most)
    unpacker.refuse("has more than the limit of " + withCommas(most) + " pieces of one kind");
  std::vector<Cell> cells(count);
  for (Cell& cell : cells) cell = numberFrom(unpacker);
  return cells;
}

}  // namespace

std::string drawingToText(const Drawing& drawing) {
  std::string bytes;
  const auto put = [&](std::size_t number) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  };
  const Space& space = drawing.space();
  put(static_cast<std::size_t>(space.shape()));
  put(space.size().width);
  put(space.size().height);
  for (const std::vector<Cell>* cells : {&drawing.coins, &drawing.enemies}) {
    put(cells->size());
    for (const Cell cell : *cells) put(cell);
  }
  bytes.append(reinterpret_cast<const char*>(drawing.bytes().data()), drawing.bytes().size());
  return packBytes(bytes);
}

Drawing drawingFromText(std::string_view text) {
  Unpacker unpacker(text, "drawing");
  const std::uint32_t shapeIndex = numberFrom(unpacker);
  const Size size{numberFrom(unpacker), numberFrom(unpacker)};
  if (shapeIndex >= kShapes.size() || !kShapes[shapeIndex].has(Capability::Regular))
    unpacker.refuse("is of a shape that this version does not know");
  const Shape shape = kShapes[shapeIndex].shape;
  if (size.width == 0 || size.height == 0 ||
      (infoOf(shape).has(Capability::Rings) && size.width != size.height))
    unpacker.refuse("has no proper size");
  if (Grid{shape, size}.cellCount() > kMaxCells)
    unpacker.refuse("unpacks to more than the limit of " + withCommas(kMaxCells) + " cells");

  Drawing drawing(shape, size);
  drawing.coins = listFrom(unpacker, Drawing::kMostCoins);
  drawing.enemies = listFrom(unpacker, Drawing::kMostEnemies);
  unpacker.read(drawing.bytes());
  unpacker.rest(0, "holds more cells than its size says");
  if (!drawing.isValid()) unpacker.refuse("holds values that mean nothing");
  return drawing;
}

}  // namespace clew
