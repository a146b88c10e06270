#include "features/play/trail.hpp"

#include <algorithm>

#include "base/packing.hpp"

namespace clew {
namespace {

/// In place of a direction.
constexpr char kBackToStart = 8;
/// Ticks are written seven bits at a time, low bits first, with this on all but the last.
constexpr unsigned kMore = 0x80;

}  // namespace

std::string trailToText(const Trail& trail, const Level& level) {
  std::string bytes;
  for (std::size_t i = 1; i < trail.size(); ++i) {
    const Cell from = trail[i - 1].cell;
    const PortSet ways = level.ways(from) & level.space().portsWhere(from, [&](Cell next) {
      return next == trail[i].cell;
    });
    bytes += ways.empty() ? kBackToStart : static_cast<char>(ways.first());
    auto ticks = static_cast<std::uint64_t>(trail[i].tick - trail[i - 1].tick);
    for (; ticks >= kMore; ticks >>= 7U) bytes += static_cast<char>(ticks | kMore);
    bytes += static_cast<char>(ticks);
  }
  return packBytes(bytes, Repeats::Many);
}

Trail trailFromText(const std::string& text, const Level& level) {
  Unpacker unpacker(text, "ghost");
  const std::string bytes = unpacker.rest(4 * kLongestTrailText, "is of too long a run");
  Trail trail{{0, level.start()}};
  for (auto byte = bytes.begin(); byte != bytes.end();) {
    const auto way = static_cast<std::uint8_t>(*byte++);
    const Visit last = trail.back();
    if (way != kBackToStart &&
        (way >= kPortCount || !level.ways(last.cell).has(static_cast<Port>(way))))
      unpacker.refuse("ran through another maze than this one");
    Tick ticks = 0;
    for (unsigned shift = 0, more = kMore; more != 0; shift += 7) {
      if (byte == bytes.end() || shift > 28) unpacker.refuse("is damaged");
      const auto part = static_cast<std::uint8_t>(*byte++);
      ticks |= static_cast<Tick>(part & (kMore - 1)) << shift;
      more = part & kMore;
    }
    trail.push_back(
        {last.tick + ticks, way == kBackToStart
                                ? level.start()
                                : level.space().neighbour(last.cell, static_cast<Port>(way))});
  }
  return trail;
}

}  // namespace clew
