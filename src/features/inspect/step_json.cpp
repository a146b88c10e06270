#include "features/inspect/step_json.hpp"

#include "runtime/gauge.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// Two structures get half each.
constexpr std::size_t kRows = 8;

Json rowJson(const Pane& pane, Gauge& gauge, Cell cell, const Exhibit* exhibit = nullptr) {
  if (cell == kNoCell) return {{"place", ""}};
  Json json{{"place", placeText(pane.maze().space(), cell)}};
  const Figures figures = gauge.of(cell, exhibit);
  if (figures.g) json["g"] = *figures.g;
  if (figures.h) json["h"] = *figures.h;
  if (figures.f) json["f"] = *figures.f;
  return json;
}

Json exhibitsJson(const Pane& pane, std::size_t moreRows) {
  Json all = Json::array();
  const Run* run = pane.startedRun();
  if (run == nullptr) return all;
  Gauge gauge(pane);
  for (const Exhibit& exhibit : run->exhibits()) {
    const auto [total, rows] =
        exhibit.list((run->exhibits().size() > 1 ? kRows / 2 : kRows) + moreRows);
    Json json{{"title", exhibit.title}, {"total", total}, {"rows", Json::array()}};
    for (const Exhibit::Row& row : rows) {
      Json entry = rowJson(pane, gauge, row.cell, &exhibit);
      if (!row.note.empty()) entry["note"] = row.note;
      if (row.afterGap) entry["afterGap"] = true;
      json["rows"].push_back(std::move(entry));
    }
    all.push_back(std::move(json));
  }
  return all;
}

Json eventJson(const std::optional<CellStory::Event>& event) {
  if (!event) return nullptr;
  Json json{{"solving", event->moment.phase == Solving}, {"step", event->moment.step}};
  if (event->from) json["from"] = *event->from;
  if (event->cost) json["cost"] = *event->cost;
  return json;
}

}  // namespace

Json stepJson(const Pane& pane, const Narration& told, std::size_t moreRows) {
  Json json{{"role", pane.isCarved() ? "solve" : "gen"},
            {"id", told.algorithm->id},
            {"sentence", told.sentence},
            {"line", told.current ? Json(told.marks[*told.current].line) : Json()},
            {"lines", told.marks.size()},
            {"exhibits", exhibitsJson(pane, moreRows)}};
  const Run* run = pane.startedRun();
  if (const Commentary* commentary = run != nullptr ? run->commentary() : nullptr) {
    json["output"] = commentary->output();
    json["sourceLine"] = commentary->line();
  }
  if (const auto shown = pane.track().journal().shownLine()) json["lineNumber"] = *shown + 1;
  return json;
}

Json cellJson(const Pane& pane, Cell cell) {
  Gauge gauge(pane);
  Json json = rowJson(pane, gauge, cell);
  if (pane.isCarved() && pane.costs().hasTerrain()) json["cost"] = pane.costs().terrainAt(cell);
  return json;
}

Json storyJson(const CellStory& story) {
  if (!story.isWhole()) return {{"whole", false}};
  return {{"whole", true},
          {"carved", eventJson(story.carved())},
          {"finished", eventJson(story.finished())},
          {"visited", eventJson(story.visited())}};
}

}  // namespace clew
