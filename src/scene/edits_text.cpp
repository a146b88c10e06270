#include "scene/edits_text.hpp"

#include "base/packing.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

constexpr std::size_t kBytesPerEdit = 6;

}  // namespace

std::string editsToText(const Edits& edits) {
  // Like bytes lie together, where they pack best.
  std::string bytes(edits.size() * kBytesPerEdit, '\0');
  Cell next = 0;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    const auto [cell, built, cleared, cost] = edits[i];
    const U32 gap = cell - std::exchange(next, cell + 1);
    std::size_t at = i;
    for (const U32 byte : {gap >> 16, gap >> 8, gap, U32{built}, U32{cleared}, U32{cost}})
      bytes[std::exchange(at, at + edits.size())] = static_cast<char>(byte);
  }
  return packBytes(bytes, Repeats::Many);
}

Edits editsFromText(std::string_view text, std::uint64_t cellCount) {
  Unpacker unpacker(text, "edits");
  const std::string bytes =
      unpacker.rest(kMostEdits * kBytesPerEdit,
                    "changes more than the limit of " + withCommas(kMostEdits) + " cells");
  if (bytes.size() % kBytesPerEdit != 0) unpacker.refuse("is cut short");
  Edits edits(bytes.size() / kBytesPerEdit);
  Cell next = 0;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    const auto byte = [&](std::size_t part) {
      return static_cast<std::uint8_t>(bytes[part * edits.size() + i]);
    };
    const Edit edit{next + (U32{byte(0)} << 16 | U32{byte(1)} << 8 | byte(2)), byte(3), byte(4),
                    byte(5)};
    if (edit.cell >= cellCount) unpacker.refuse("is for a larger maze than this");
    if ((edit.built | edit.cleared) > 15 || (edit.built & edit.cleared) != 0 ||
        edit.cost > Costs::kDearestTerrain)
      unpacker.refuse("holds values that mean nothing");
    edits[i] = edit;
    next = edit.cell + 1;
  }
  return edits;
}

}  // namespace clew
