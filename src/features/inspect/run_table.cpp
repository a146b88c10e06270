#include "features/inspect/run_table.hpp"

#include "base/text.hpp"
#include "runtime/gauge.hpp"
#include "runtime/narration.hpp"

namespace clew {
namespace {

/// Enough for the lines of one step.
constexpr std::size_t kJournalBytes = std::size_t{1} << 22;
constexpr std::size_t kMostListed = 40;

/// A node's name may begin as a spreadsheet's formula does.
std::string textField(const std::string& text) {
  const bool isFormula = text.find_first_of("=+-@") == 0;
  return (isFormula ? "\"'" : "\"") + replacedAll(text, "\"", "\"\"") + "\"";
}

/// The size of the algorithm's first structure, and its cells.
std::string frontierFields(const Pane& pane) {
  const Run* run = pane.startedRun();
  if (run == nullptr || run->exhibits().empty()) return ",";
  const auto [total, rows] = run->exhibits().front().list(kMostListed);
  std::string cells;
  bool hasGap = false;
  for (const Exhibit::Row& row : rows) {
    cells.append(cells.empty() ? "" : " ").append(row.afterGap ? "... " : "");
    cells += row.cell == kNoCell ? "?" : placeName(pane.maze().space(), row.cell);
    hasGap = hasGap || row.afterGap;
  }
  if (rows.size() == kMostListed && total > kMostListed && !hasGap) cells += " ...";
  return std::to_string(total) + "," + textField(cells);
}

}  // namespace

RunTable::RunTable(const Pane& pane, Phase phase)
    : replay_(pane.twin(kJournalBytes)), phase_(phase) {}

bool RunTable::writeSome(const Deadline& deadline) {
  while (rows_ < kMostRows && (rows_ == 0 || isCutShort())) {
    Track& track = replay_->track();
    if (rows_ == 0 && track.stepsInto(phase_) == 0 && !track.journal().recording() &&
        !track.seek({phase_, 0}, deadline, 0)) {
      return false;
    }
    if (!track.seek({phase_, rows_ + 1}, deadline, 1)) return false;
    writeRow();
    if (deadline.passed()) return false;
  }
  return true;
}

void RunTable::writeRow() {
  const Narration told = narrate(*replay_);
  csv_ += std::to_string(++rows_) + ",";
  Figures figures;
  if (told.subject == kNoCell) {
    csv_ += ",,";
  } else {
    const Place place = replay_->maze().space().placeOf(told.subject);
    csv_ += std::to_string(place.x) + "," + std::to_string(place.y) + ",";
    figures = Gauge(*replay_).of(told.subject);
  }
  for (const auto& figure : {figures.g, figures.h, figures.f})
    csv_ += (figure ? figureText(*figure) : "") + ",";
  csv_ += frontierFields(*replay_) + "," + textField(told.text()) + "\r\n";
}

}  // namespace clew
