#include "clew/scene/drawing_text.hpp"

#include <zlib.h>

#include <array>
#include <new>

#include "clew/scene/input_error.hpp"
#include "clew/scene/json.hpp"

namespace clew {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

[[noreturn]] void refuse(const std::string& cause) {
  throw InputError("drawing", "The drawing " + cause + ".");
}

std::string toBase64(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 3);
  unsigned held = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    held = held << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kDigits[held >> (count - 6) & 63U];
  }
  if (count > 0) text += kDigits[held << (6 - count) & 63U];
  return text;
}

std::string fromBase64(std::string_view text) {
  std::array<std::uint8_t, 256> values{};
  for (std::uint8_t i = 0; i < 64; ++i) values[static_cast<unsigned char>(kDigits[i])] = i + 1;
  std::string bytes;
  unsigned held = 0;
  unsigned count = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const unsigned value = values[static_cast<unsigned char>(text[i])];
    if (value == 0) refuse("is damaged at its character " + withCommas(i + 1));
    held = held << 6U | (value - 1);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(held >> (count -= 8));
  }
  return bytes;
}

/// Unpacks only as much as is asked for, so a small text cannot make it fill the memory.
class Unpacker {
 public:
  explicit Unpacker(std::string packed) : packed_(std::move(packed)) {
    stream_.next_in = reinterpret_cast<const Bytef*>(packed_.data());
    stream_.avail_in = static_cast<uInt>(packed_.size());
    if (inflateInit(&stream_) != Z_OK) throw std::bad_alloc();
  }
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker() { inflateEnd(&stream_); }

  void read(std::span<std::uint8_t> bytes) {
    pour(bytes);
    if (stream_.avail_out > 0) refuse("is cut off. Copy the whole link or file again");
  }
  std::uint32_t number() {
    std::array<std::uint8_t, 4> bytes{};
    read(bytes);
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes) value = value << 8U | byte;
    return value;
  }
  std::vector<Cell> list(std::size_t most) {
    const std::uint32_t count = number();
    if (count > most)
      refuse("has more than the limit of " + withCommas(most) + " pieces of one kind");
    std::vector<Cell> cells(count);
    for (Cell& cell : cells) cell = number();
    return cells;
  }
  void finish() {
    std::array<std::uint8_t, 1> more{};
    const bool ended = pour(more);
    if (stream_.avail_out == 0) refuse("holds more cells than its size says");
    if (!ended) refuse("is cut off. Copy the whole link or file again");
  }

 private:
  bool pour(std::span<std::uint8_t> bytes) {
    stream_.next_out = bytes.data();
    stream_.avail_out = static_cast<uInt>(bytes.size());
    const int result = inflate(&stream_, Z_NO_FLUSH);
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    if (result == Z_DATA_ERROR || result == Z_NEED_DICT)
      refuse("is damaged. Copy the whole link or file again");
    return result == Z_STREAM_END;
  }

  std::string packed_;
  z_stream stream_{};
};

}  // namespace

std::string packBytes(std::string_view bytes) {
  // Mazes hold few repeats to find, and looking for them takes a hundred times as long.
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, 8, Z_RLE) != Z_OK)
    throw std::bad_alloc();
  std::string packed(compressBound(bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return toBase64(packed);
}

std::string drawingToText(const Drawing& drawing) {
  std::string bytes;
  const auto put = [&](std::size_t number) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  };
  const Grid& grid = drawing.grid();
  put(static_cast<std::size_t>(grid.shape()));
  put(grid.size().width);
  put(grid.size().height);
  for (const std::vector<Cell>* cells : {&drawing.coins, &drawing.enemies}) {
    put(cells->size());
    for (const Cell cell : *cells) put(cell);
  }
  bytes.append(reinterpret_cast<const char*>(drawing.bytes().data()), drawing.bytes().size());
  return packBytes(bytes);
}

Drawing drawingFromText(std::string_view text) {
  Unpacker unpacker(fromBase64(text));
  const std::uint32_t shapeIndex = unpacker.number();
  const Size size{unpacker.number(), unpacker.number()};
  if (shapeIndex >= kShapes.size()) refuse("is of a shape that this version does not know");
  const Shape shape = kShapes[shapeIndex].shape;
  if (size.width == 0 || size.height == 0 || (shape == Shape::Polar && size.width != size.height))
    refuse("has no proper size");
  if (Grid::cellsIn(shape, size) > kMaxCells)
    refuse("unpacks to more than the limit of " + withCommas(kMaxCells) + " cells");

  Drawing drawing(shape, size);
  drawing.coins = unpacker.list(Drawing::kMostCoins);
  drawing.enemies = unpacker.list(Drawing::kMostEnemies);
  unpacker.read(drawing.bytes());
  unpacker.finish();
  if (!drawing.isValid()) refuse("holds values that mean nothing");
  return drawing;
}

}  // namespace clew
