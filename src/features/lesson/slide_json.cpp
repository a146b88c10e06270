#include <algorithm>
#include <cmath>

#include "base/fields.hpp"
#include "base/packing.hpp"
#include "features/lesson/slide.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"
#include "step/track.hpp"

namespace clew::lesson {
namespace {

constexpr std::string_view kFormat = "clew-lesson";
constexpr int kVersion = 1;
constexpr std::size_t kLongestTitle = 200;
constexpr std::size_t kLongestCaption = 4000;
constexpr std::size_t kLongestChoice = 400;
constexpr std::size_t kMostChoices = 6;
constexpr std::size_t kMostPointers = 9;
constexpr std::size_t kLargestUnpacked = std::size_t{64} << 20;

std::string shortText(const Json& value, const std::string& name, std::size_t most) {
  std::string text = readText(value, name);
  const auto beginsLetter = [](char byte) { return (byte & 0xc0) != 0x80; };
  if (std::cmp_greater(std::ranges::count_if(text, beginsLetter), most))
    throw InputError(name,
                     "The " + name + " is over the limit of " + counted(most, "character") + ".");
  return text;
}

std::string textField(const Json& json, const std::string& name, std::size_t most) {
  const Json* value = field(json, name);
  return value == nullptr ? "" : shortText(*value, name, most);
}

Json listField(const Json& json, const std::string& name, std::size_t most) {
  const Json* list = field(json, name);
  if (list == nullptr) return Json::array();
  if (!list->is_array()) throw InputError(name, "The " + name + " must be a list.");
  if (list->size() > most)
    throw InputError(name, "It has " + withCommas(list->size()) + " " + name +
                               ", and the limit is " + withCommas(most) + ".");
  return *list;
}

/// People count panes and choices from 1.
std::size_t ordinalField(const Json& json, const char* name, std::size_t count) {
  return static_cast<std::size_t>(
      readNumber(json.value(name, Json(1)), name, 1, static_cast<int>(count)) - 1);
}

void readChoices(const Json& json, Ask& ask) {
  for (const Json& choice : listField(json, "choices", kMostChoices))
    ask.choices.push_back(shortText(choice, "choice", kLongestChoice));
  if (ask.choices.size() < 2 || std::ranges::count(ask.choices, "") > 0)
    throw InputError("choices", "A multiple choice needs two choices or more, and none blank.");
  if (field(json, "right") == nullptr)
    throw InputError("right", "A multiple choice must say which choice is right.");
  ask.right = ordinalField(json, "right", ask.choices.size());
}

Ask askFromJson(const Json& json, const Scene& scene) {
  if (!json.is_object() || field(json, "ask") == nullptr)
    throw InputError("question", "The question must be an object with the field ask.");
  Ask ask{.kind = static_cast<Ask::Kind>(choiceField(json, "ask", Ask::kKinds)),
          .pane = ordinalField(json, "pane", scene.panes.size())};
  if (ask.kind == Ask::Order)
    ask.count = readNumber(json.value("count", Json(3)), "count", 2, Ask::kMostSteps);
  if (ask.kind == Ask::Frontier)
    ask.count = readNumber(json.value("count", Json(1)), "count", 1, Ask::kMostSteps);
  if (ask.kind == Ask::Number)
    ask.quantity = static_cast<Ask::Quantity>(choiceField(json, "number", Ask::kQuantities));
  if (ask.kind == Ask::Walls)
    ask.loss = static_cast<Ask::Loss>(choiceField(json, "loses", Ask::kLosses));
  if (ask.kind == Ask::Choice) readChoices(json, ask);
  return ask;
}

Json askToJson(const Ask& ask) {
  Json json{{"ask", Ask::kKinds[ask.kind]}};
  if (ask.pane > 0) json["pane"] = ask.pane + 1;
  if (ask.kind == Ask::Order || ask.kind == Ask::Frontier) json["count"] = ask.count;
  if (ask.kind == Ask::Number) json["number"] = Ask::kQuantities[ask.quantity];
  if (ask.kind == Ask::Walls) json["loses"] = Ask::kLosses[ask.loss];
  if (ask.kind == Ask::Choice) {
    json["choices"] = ask.choices;
    json["right"] = ask.right + 1;
  }
  return json;
}

std::vector<double> cameraFromJson(const Json& json) {
  constexpr std::array<double, 5> kLeast{1e-4, 0, 0, -1e6, 0};
  constexpr std::array<double, 5> kMost{1e7, 1, 1, 1e6, 4};
  std::vector<double> camera;
  for (const Json& number : listField(json, "camera", kMost.size())) {
    if (!number.is_number()) throw InputError("camera", "The camera must be a list of numbers.");
    camera.push_back(std::clamp(number.get<double>(), kLeast[camera.size()], kMost[camera.size()]));
  }
  if (camera.size() % 3 != 0 && camera.size() != kMost.size())
    throw InputError("camera", "The camera must have three numbers, or five for a solid.");
  return camera;
}

}  // namespace

Slide slideFromJson(const Json& json) {
  const Json* link = json.is_object() ? field(json, "link") : nullptr;
  if (link == nullptr) throw InputError("link", "It has no link to a scene.");
  Json fields = linkToJson(readText(*link, "link"));
  for (const char* name : {"drawing", "code"}) {
    if (const Json* kept = field(json, name)) fields[name] = *kept;
  }
  Slide slide{.scene = sceneFromJson(fields),
              .step = stepFromJson(fields).value_or(0),
              .until = stepFromJson({{"step", json.value("until", Json())}}),
              .camera = cameraFromJson(json),
              .explains = switchField(json, "explains", false),
              .caption = textField(json, "caption", kLongestCaption),
              .after = textField(json, "after", kLongestCaption)};
  // A drawing is laid a row at a time, which is not worth showing.
  if (!fields.contains("step") && slide.scene.isDrawn())
    slide.step = slide.scene.blueprint.grid().rowCount() + 1;
  if (slide.until && *slide.until <= slide.step)
    throw InputError("until", "It must play to a step after its own.");
  for (const Json& pointer : listField(json, "pointers", kMostPointers))
    slide.pointers.push_back(
        placeFromText(textOf(pointer), "pointer", slide.scene.blueprint.solvedGrid()));
  if (const Json* question = field(json, "question"))
    slide.ask = askFromJson(*question, slide.scene);
  return slide;
}

Json slideToJson(const Slide& slide) {
  Json json{{"link", sceneToLink(slide.scene, {slide.step})}};
  if (!fitsInLink(slide.scene)) {
    const Json scene = sceneToJson(slide.scene);
    for (const char* name : {"drawing", "code"}) {
      if (scene.contains(name)) json[name] = scene[name];
    }
  }
  if (slide.until) json["until"] = *slide.until == kEnd ? Json("end") : Json(*slide.until);
  if (!slide.camera.empty()) json["camera"] = slide.camera;
  if (slide.explains) json["explains"] = true;
  json["caption"] = slide.caption;
  for (const Place place : slide.pointers)
    json["pointers"].push_back(placeText(slide.scene.blueprint.solvedGrid(), place));
  if (slide.ask) json["question"] = askToJson(*slide.ask);
  if (!slide.after.empty()) json["after"] = slide.after;
  return json;
}

Json checkedLesson(const Json& json) {
  if (!json.is_object() || field(json, "slides") == nullptr)
    throw InputError("lesson", "This is not a lesson, since it has no slides.");
  if (readNumber(json.value("v", Json(kVersion)), "v", 1, 1'000'000) > kVersion)
    throw InputError("lesson", "This lesson is from a newer version of Clew.");
  Json lesson{{"format", kFormat},
              {"v", kVersion},
              {"title", textField(json, "title", kLongestTitle)},
              {"slides", listField(json, "slides", kMostSlides)}};
  if (lesson["slides"].empty()) throw InputError("lesson", "This lesson has no slides.");
  std::size_t number = 0;
  for (Json& slide : lesson["slides"]) {
    ++number;
    try {
      slide = slideToJson(slideFromJson(slide));
    } catch (const InputError& error) {
      if (!slide.is_object()) slide = Json::object();
      slide["fault"] = "Slide " + std::to_string(number) + " is damaged. " + error.what();
    }
  }
  return lesson;
}

std::string packedLesson(const Json& lesson) { return packBytes(dumpJson(lesson), Repeats::Many); }

Json unpackedLesson(const std::string& text) {
  return parseJson(Unpacker(text, "lesson").rest(kLargestUnpacked, "is over the limit of 64 MB"));
}

}  // namespace clew::lesson
