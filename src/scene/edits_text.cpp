#include "scene/edits_text.hpp"

#include <algorithm>
#include "base/fields.hpp"
#include "base/input_error.hpp"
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

Edits editsFromText(std::string_view text, const Grid& grid, const std::string& field) {
  const std::uint64_t cellCount = grid.cellCount();
  Unpacker unpacker(text, field);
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
    if ((grid.graph ? edit.cost != 0 : (edit.built | edit.cleared) > 15) ||
        (edit.built & edit.cleared) != 0 || edit.cost > Costs::kDearestTerrain)
      unpacker.refuse("holds values that mean nothing");
    edits[i] = edit;
    next = edit.cell + 1;
  }
  return edits;
}

std::string changesToText(const std::vector<TimedEdits>& changes) {
  return commaList(changes, [](const TimedEdits& change) {
    return std::to_string(change.after) + ":" + editsToText(change.edits);
  });
}

std::size_t mostChangesTo(const Grid& grid) {
  constexpr std::uint64_t kMostChanges = 100;
  constexpr std::uint64_t kMostCellsInAll = 2'000'000;
  return static_cast<std::size_t>(std::min(kMostChanges, kMostCellsInAll / grid.cellCount()));
}

std::vector<TimedEdits> changesFromText(std::string_view text, const Grid& grid) {
  constexpr Step kLatest = 100'000'000;
  const std::vector<std::string> entries = split(text, ',');
  if (entries.size() > mostChangesTo(grid))
    throw InputError("changes", "A maze of this size takes at most " +
                                    counted(mostChangesTo(grid), "change") +
                                    " while it is solved.");
  std::vector<TimedEdits> changes;
  for (const std::string& entry : entries) {
    const std::vector<std::string> parts = split(entry, ':');
    const Step after = numberIn(parts.front()).value_or(0);
    if (parts.size() != 2 || after <= (changes.empty() ? 0 : changes.back().after) ||
        after > kLatest)
      throw InputError(
          "changes",
          "Each of the changes must be a later step than the last, a colon, and packed edits.");
    changes.push_back({after, editsFromText(parts.back(), grid, "changes")});
    if (std::ranges::any_of(changes.back().edits, &Edit::cost))
      throw InputError("changes", "The changes may be to walls, but not to costs.");
  }
  return changes;
}

}  // namespace clew
