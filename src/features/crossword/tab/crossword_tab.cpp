#include "features/crossword/tab/crossword_tab.hpp"

#include <utility>

#include "features/crossword/tab/telling.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"
#include "runtime/playback_json.hpp"
#include "scene/link.hpp"

namespace clew::crossword {
namespace {

Json buildersJson() {
  Json all;
  for (const Builder& builder : builders())
    all[std::string(builder.id)] = {
        {"name", builder.name}, {"summary", builder.summary}, {"pseudocode", builder.pseudocode}};
  return all;
}

Json listJson(std::string_view data, const std::string& separator, const std::string& first,
              const std::string& encoding) {
  const WordList list = readWordList(
      data, separator.empty() ? std::nullopt : std::optional(separatorNamed(separator)),
      first.empty() ? std::nullopt : std::optional(first == "clue"),
      encoding.empty() ? std::nullopt : std::optional(encoding));
  return {{"title", list.title},           {"entries", planJsonOf(list)["entries"]},
          {"turkish", list.looksTurkish},  {"doubts", list.doubts},
          {"understood", list.understood}, {"notices", list.notices}};
}

}  // namespace

CrosswordTab::CrosswordTab() : player_(planFromJson(Json::object())) {}

void CrosswordTab::addCommands(CommandGroup& group) {
  Viewer::addCommands(group);
  addPlaybackCommands(group, [this]() -> Playback& { return player_; });
  group.add("load", {CommandGroup::kRest}, [this](const Named<"Crossword.Source">& source) {
    return Named<"Crossword.Report">{load(source.json)};
  });
  group.addQuery("state", [this] { return Named<"Crossword.Status">{status()}; });
  group.add("builders", [] { return Named<"Crossword.Builders">{buildersJson()}; });
  group.addQuery("spell", {"text"}, [this](const std::string& text) {
    return spell(text, player_.timeline().plan().isTurkish).letters;
  });
  group.addQuery(
      "read", {"separator", "first", "encoding", "bytes"},
      [](const std::string& separator, const std::string& first, const std::string& encoding,
         BytesIn file) {
        return Named<"Crossword.Reading">{listJson(file.data, separator, first, encoding)};
      });
  group.addQuery("doubts", {"entries"}, [](const Named<"Crossword.Entry[]">& rows) {
    std::vector<Entry> entries;
    for (const Json& row : rows.json) entries.push_back({row.at(0), row.at(1)});
    return doubtsAbout(entries);
  });
  group.add("puzzle", [this] { return Named<"Crossword.Puzzle">{puzzleToJson(finishedPuzzle())}; });
  group.add("write", {"format", "solution"}, [this](const std::string& format, bool solution) {
    return BytesOut<>{fileOf(finishedPuzzle(), format, solution)};
  });
}

Json CrosswordTab::load(const Json& request) {
  Plan plan = planFromJson(request.contains("link") ? linkToJson(textOf(request["link"]))
                                                    : request.at("plan"));
  const bool isNew = !plan.buildsLike(player_.timeline().plan());
  isNew ? player_.change(std::move(plan)) : player_.timeline().reword(std::move(plan));
  if (isNew) fit();
  shownStep_.reset();
  ++loads_;

  const BuilderTimeline& timeline = player_.timeline();
  Json words = Json::array();
  for (U32 word = 0; word < timeline.words().size(); ++word)
    words.push_back(timeline.words()[word].spelling.letters);
  return {{"plan", planToJson(timeline.plan())},
          {"link", planToLink(timeline.plan())},
          {"words", words},
          {"isNew", isNew}};
}

Puzzle CrosswordTab::finishedPuzzle() {
  player_.timeline().measureSome(Deadline::never());
  return player_.timeline().puzzle();
}

bool CrosswordTab::frame(double seconds, Point keyDirection, const Deadline& deadline) {
  panByKeys(seconds, keyDirection);
  player_.advance(seconds, deadline);
  return refresh();
}

bool CrosswordTab::refresh() {
  const BuilderTimeline& timeline = player_.timeline();
  if (player_.isSettled() && (player_.isPlaying() || shownStep_ != timeline.step())) {
    panes_.resize(timeline.trackCount());
    for (std::size_t i = 0; i < panes_.size(); ++i) {
      panes_[i].layOut(player_.boardOf(i), timeline[i].note(), player_.isPlaying());
      screen().showPlates(i, panes_[i].extent(), panes_[i].plates());
    }
    shownStep_ = player_.isPlaying() ? std::nullopt : std::optional(timeline.step());
  }
  return screen().takeChange();
}

bool CrosswordTab::hasBackgroundWork() const {
  return player_.isSeeking() || !player_.timeline().isMeasured();
}

void CrosswordTab::workSome(const Deadline& deadline) {
  player_.isSeeking() ? player_.advance(0, deadline) : player_.timeline().measureSome(deadline);
}

Json CrosswordTab::status() const {
  const BuilderTimeline& timeline = player_.timeline();
  Json json = playbackJson(player_);
  json["busy"] = hasBackgroundWork() || (!player_.isPlaying() && shownStep_ != timeline.step());
  json["measured"] = timeline.isMeasured();
  json["loads"] = loads_;
  json["zoom"] = screen().camera().magnification();
  json["fitted"] = screen().camera() == Camera();
  for (std::size_t i = 0; player_.isSettled() && i < timeline.trackCount(); ++i)
    json["panes"].push_back(builderRunToJson(timeline[i], player_.boardOf(i)));
  return json;
}

std::vector<Json> CrosswordTab::takeEvents(bool redrawn) {
  // Until the plates are of the present plan, their words' numbers mean nothing to the page.
  if (!redrawn || !player_.isSettled()) return {};
  Json panes = Json::array();
  for (std::size_t i = 0; i < std::min(screen().paneCount(), panes_.size()); ++i) {
    const Projection view = screen().projection(i);
    const Point origin = view.toCanvas(panes_[i].placeOf({{0, 0}, {1, 1}}).origin);
    const auto [corner, size] = screen().layout().viewports[i];
    Json words = Json::array();
    for (const auto& [word, place, ink] : panes_[i].writing())
      words.push_back({word, place.x(), place.y(), place.isDown(), Palette::kNames[ink]});
    panes.push_back({{"origin", {origin.x, origin.y}},
                     {"scale", view.scale.x},
                     {"across", player_.timeline().words().isRightToLeft() ? -1 : 1},
                     {"clip", {corner.x, corner.y, size.x, size.y}},
                     {"words", std::move(words)}});
  }
  std::vector<Json> events(1);
  events[0]["lettering"] = std::move(panes);
  return events;
}

}  // namespace clew::crossword
