#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "features/crossword/studio.hpp"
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

Json listJson(const Json& request, const std::string& data) {
  const std::string separator = request.value("separator", "");
  const std::string first = request.value("first", "");
  const WordList list = readWordList(
      data, separator.empty() ? std::nullopt : std::optional(separatorNamed(separator)),
      first.empty() ? std::nullopt : std::optional(first == "clue"));

  return {{"title", list.title},
          {"entries", planJsonOf(list)["entries"]},
          {"understood", list.understood()},
          {"notices", list.notices}};
}

}  // namespace

Studio::Studio() { change(planFromJson(Json::object())); }

double Studio::usualSpeed() const {
  // The first steps are worth seeing one by one, and the last of millions are not.
  return std::max(4.0, static_cast<double>(sites_->step()) / 2);
}

void Studio::change(Plan plan) {
  auto sites = std::make_unique<Sites>(std::move(plan));
  scratch_ = std::make_unique<Board>(sites->words(), sites->plan());
  sites_ = std::move(sites);
  beginAt({Lockstep::kFirst, 0});
}

Json Studio::load(const Json& request) {
  Plan plan = planFromJson(request.contains("link") ? linkToJson(textOf(request["link"]))
                                                    : request.at("plan"));
  const bool isNew = !plan.buildsLike(sites_->plan());
  isNew ? change(std::move(plan)) : sites_->reword(std::move(plan));
  Json words = Json::array();
  for (Word word = 0; word < sites_->words().size(); ++word)
    words.push_back(sites_->words()[word].spelling.letters);
  return {{"plan", planToJson(sites_->plan())},
          {"link", planToLink(sites_->plan())},
          {"words", words},
          {"isNew", isNew}};
}

Json Studio::status() {
  Json json = playbackJson(*this);
  json["hasWork"] = isSeeking() || !sites_->isMeasured();
  json["measured"] = sites_->isMeasured();
  for (std::size_t i = 0; isSettled() && i < sites_->trackCount(); ++i)
    json["panes"].push_back(siteToJson((*sites_)[i], *scratch_));
  return json;
}

Puzzle Studio::finishedPuzzle() {
  sites_->measureSome(Deadline::never());
  return sites_->puzzle();
}

Json Studio::command(const Json& request, const std::string& data) {
  const std::string name = request.at("do");
  if (name == "builders") return buildersJson();
  if (name == "read") return listJson(request, data);
  if (name == "load") return load(request);
  if (name == "puzzle") return puzzleToJson(finishedPuzzle());
  if (name == "spell") return spell(textOf(request.at("text"))).letters;
  if (name == "frame") {
    advance(request.at("seconds"), Deadline::in(kFrameMilliseconds));
    return status();
  }
  if (name == "work") {
    const Deadline deadline = Deadline::in(kSliceMilliseconds);
    isSeeking() ? advance(0, deadline) : sites_->measureSome(deadline);
    return isSeeking() || !sites_->isMeasured();
  }
  if (name == "write") {
    output_ =
        fileOf(finishedPuzzle(), textOf(request.at("format")), request.value("solution", false));
    return nullptr;
  }
  if (!steerPlayback(*this, request))
    throw InputError("", "There is no command " + inQuotes(name) + ".");
  return nullptr;
}

}  // namespace clew::crossword
