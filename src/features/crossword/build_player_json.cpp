#include <algorithm>
#include <utility>

#include "features/crossword/build_player.hpp"
#include "features/crossword/telling.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"
#include "runtime/playback_json.hpp"
#include "scene/link.hpp"
#include "step/budgets.hpp"

namespace clew::crossword {
namespace {

Json buildersJson() {
  Json all;
  for (const Builder& builder : builders())
    all[std::string(builder.id)] = {
        {"name", builder.name}, {"summary", builder.summary}, {"pseudocode", builder.pseudocode}};
  return all;
}

Json listJson(std::string_view data, const std::string& separator, const std::string& first) {
  const WordList list = readWordList(
      data, separator.empty() ? std::nullopt : std::optional(separatorNamed(separator)),
      first.empty() ? std::nullopt : std::optional(first == "clue"));

  return {{"title", list.title},
          {"entries", planJsonOf(list)["entries"]},
          {"understood", list.understood()},
          {"notices", list.notices}};
}

}  // namespace

BuildPlayer::BuildPlayer() { change(planFromJson(Json::object())); }

double BuildPlayer::usualSpeed() const {
  // The first steps are worth seeing one by one, and the last of millions are not.
  return std::max(4.0, static_cast<double>(timeline_->step()) / 2);
}

void BuildPlayer::change(Plan plan) {
  auto timeline = std::make_unique<BuilderTimeline>(std::move(plan));
  scratch_ = std::make_unique<Board>(timeline->words(), timeline->plan());
  timeline_ = std::move(timeline);
  beginAt({Lockstep::kFirst, 0});
}

Json BuildPlayer::load(const Json& request) {
  Plan plan = planFromJson(request.contains("link") ? linkToJson(textOf(request["link"]))
                                                    : request.at("plan"));
  const bool isNew = !plan.buildsLike(timeline_->plan());
  isNew ? change(std::move(plan)) : timeline_->reword(std::move(plan));
  Json words = Json::array();
  for (U32 word = 0; word < timeline_->words().size(); ++word)
    words.push_back(timeline_->words()[word].spelling.letters);
  return {{"plan", planToJson(timeline_->plan())},
          {"link", planToLink(timeline_->plan())},
          {"words", words},
          {"isNew", isNew}};
}

Json BuildPlayer::status() {
  Json json = playbackJson(*this);
  json["hasWork"] = isSeeking() || !timeline_->isMeasured();
  json["measured"] = timeline_->isMeasured();
  for (std::size_t i = 0; isSettled() && i < timeline_->trackCount(); ++i)
    json["panes"].push_back(builderRunToJson((*timeline_)[i], *scratch_));
  return json;
}

Puzzle BuildPlayer::finishedPuzzle() {
  timeline_->measureSome(Deadline::never());
  return timeline_->puzzle();
}

void BuildPlayer::addCommands(CommandGroup& group) {
  addPlaybackCommands(group, [this]() -> Playback& { return *this; });
  group.add("builders", [] { return Named<"Crossword.Builders">{buildersJson()}; });
  group.add("spell", {"text"}, [](const std::string& text) { return spell(text).letters; });
  group.add("read", {"separator", "first", "bytes"},
            [](const std::string& separator, const std::string& first, BytesIn file) {
              return Named<"Crossword.Reading">{listJson(file.data, separator, first)};
            });
  group.add("load", {CommandGroup::kRest}, [this](const Named<"Crossword.Source">& source) {
    return Named<"Crossword.Report">{load(source.json)};
  });
  group.add("frame", {"seconds"}, [this](double seconds) {
    advance(seconds, Deadline::in(kFrameMilliseconds));
    return Named<"Crossword.Status">{status()};
  });
  // Answers whether there is more.
  group.add("work", [this] {
    const Deadline deadline = Deadline::in(kSliceMilliseconds);
    isSeeking() ? advance(0, deadline) : timeline_->measureSome(deadline);
    return isSeeking() || !timeline_->isMeasured();
  });
  group.add("puzzle", [this] { return Named<"Crossword.Puzzle">{puzzleToJson(finishedPuzzle())}; });
  group.add("write", {"format", "solution"}, [this](const std::string& format, bool solution) {
    return BytesOut<>{fileOf(finishedPuzzle(), format, solution)};
  });
}

}  // namespace clew::crossword
