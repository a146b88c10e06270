#include "base/packing.hpp"

#include <zlib.h>

#include <array>
#include <new>
#include <utility>
#include <vector>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr const char* kCutOff = "is cut off. Copy the whole link or file again";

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

}  // namespace

std::string fromBase64(std::string_view text, const std::string& field) {
  std::array<std::uint8_t, 256> values{};
  for (std::size_t i = 0; i < kDigits.size(); ++i)
    values[static_cast<unsigned char>(kDigits[i])] = static_cast<std::uint8_t>(i + 1);
  std::string bytes;
  unsigned held = 0;
  unsigned count = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const unsigned value = values[static_cast<unsigned char>(text[i])];
    if (value == 0)
      throw InputError(field,
                       "The " + field + " is damaged at its character " + withCommas(i + 1) + ".");
    held = held << 6U | (value - 1);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(held >> (count -= 8));
  }
  return bytes;
}

std::string packBytes(std::string_view bytes, Repeats repeats) {
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, 8,
                   repeats == Repeats::Few ? Z_RLE : Z_DEFAULT_STRATEGY) != Z_OK)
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

struct Unpacker::Stream : z_stream {};

Unpacker::Unpacker(std::string_view text, std::string field)
    : field_(std::move(field)),
      packed_(fromBase64(text, field_)),
      stream_(std::make_unique<Stream>()) {
  stream_->next_in = reinterpret_cast<const Bytef*>(packed_.data());
  stream_->avail_in = static_cast<uInt>(packed_.size());
  if (inflateInit(stream_.get()) != Z_OK) throw std::bad_alloc();
}

Unpacker::~Unpacker() { inflateEnd(stream_.get()); }

void Unpacker::refuse(const std::string& cause) const {
  throw InputError(field_, "The " + field_ + " " + cause + ".");
}

bool Unpacker::pour(std::span<std::uint8_t> bytes) {
  stream_->next_out = bytes.data();
  stream_->avail_out = static_cast<uInt>(bytes.size());
  const int result = inflate(stream_.get(), Z_NO_FLUSH);
  if (result == Z_MEM_ERROR) throw std::bad_alloc();
  if (result == Z_DATA_ERROR || result == Z_NEED_DICT)
    refuse("is damaged. Copy the whole link or file again");
  return result == Z_STREAM_END;
}

void Unpacker::read(std::span<std::uint8_t> bytes) {
  pour(bytes);
  if (stream_->avail_out > 0) refuse(kCutOff);
}

std::string Unpacker::rest(std::size_t most, const std::string& excess) {
  std::vector<std::uint8_t> bytes(most + 1);
  const bool ended = pour(bytes);
  if (stream_->avail_out == 0) refuse(excess);
  if (!ended) refuse(kCutOff);
  return {bytes.begin(), bytes.end() - static_cast<std::ptrdiff_t>(stream_->avail_out)};
}

}  // namespace clew
