#include "scene/link.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/random.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"
#include "step/track.hpp"

namespace clew {
namespace {

/// This leaves the other fields room within 32 KB.
constexpr std::size_t kLongestDrawing = 32'000;

/// As in browsers, a '%' that starts no escape stands for itself.
std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view digits = text.substr(i + 1, 2);
    const char* end = digits.data() + digits.size();
    unsigned char byte = 0;
    if (text[i] == '%' && digits.size() == 2 &&
        std::from_chars(&digits.front(), end, byte, 16).ptr == end) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i];
    }
  }
  return decoded;
}

std::string percentEncoded(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string encoded;
  for (const char c : text) {
    const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                       std::string_view("-_.,:=~").find(c) != std::string_view::npos;
    const auto byte = static_cast<unsigned char>(c);
    encoded += plain ? std::string{c} : std::string{'%', kHex[byte >> 4U], kHex[byte & 15U]};
  }
  return encoded;
}

/// Drops what is left of "&amp;" once the link is split, however often it was escaped.
std::string_view withoutEntities(std::string_view pair) {
  for (std::size_t before = 0; std::exchange(before, pair.size()) != pair.size();) {
    for (const std::string_view rest : {"amp;", "amp%3B", "amp%3b"}) {
      if (pair.starts_with(rest)) pair.remove_prefix(rest.size());
    }
  }
  return pair;
}

std::string joined(const Json& entries, char separator) {
  std::string text;
  for (const Json& entry : entries)
    text += (text.empty() ? "" : std::string{separator}) + textOf(entry);
  return text;
}

/// One entry serves for all panes if they are alike.
std::string layersText(const Json& panes) {
  Json entries;
  for (const Json& layers : panes) entries.push_back(layers.empty() ? "none" : joined(layers, ':'));
  const bool alike = std::count(entries.begin(), entries.end(), entries[0]) == std::ssize(entries);
  return alike ? textOf(entries[0]) : joined(entries, ',');
}

bool allAlike(const Scene& scene, Pick Pairing::* role) {
  return std::ranges::all_of(
      scene.panes, [&](const Pairing& pane) { return pane.*role == scene.panes.front().*role; });
}

std::string listOf(const Scene& scene, Pick Pairing::* role, bool justOne) {
  std::string list;
  for (const Pairing& pane : scene.panes) {
    list += (list.empty() ? "" : ",") + spelling(pane.*role);
    if (justOne) break;
  }
  return list;
}

bool drawingFits(const Blueprint& blueprint) {
  if (blueprint.graph) return blueprint.graph->text.size() <= kLongestDrawing;
  return !blueprint.drawing || blueprint.problem != nullptr ||
         blueprint.drawing.text().size() <= kLongestDrawing;
}

}  // namespace

std::string mendedLink(std::string_view link) {
  std::string text(link);
  for (const char* entity : {"&#38;", "&#038;", "&#x26;"}) text = replacedAll(text, entity, "&");
  text.erase(0, text.find('#') + 1);
  if (text.find_first_of("&=") == std::string::npos) text = percentDecoded(text);

  std::string mended;
  for (const std::string& written : split(text, '&')) {
    std::string pair(withoutEntities(written));
    // A field's name has no escapes, so the first '=' ends it however that is spelt.
    if (const std::size_t at = std::min(pair.find("%3D"), pair.find("%3d")); at < pair.find('='))
      pair.replace(at, 3, "=");
    mended += (mended.empty() ? "#" : "&") + pair;
  }
  return mended;
}

Json linkToJson(std::string_view link) {
  Json json = Json::object();
  for (const std::string& pair : split(mendedLink(link).substr(1), '&')) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) continue;
    json[percentDecoded(pair.substr(0, equals))] = percentDecoded(pair.substr(equals + 1));
  }
  return json;
}

bool fitsInLink(const Scene& scene) {
  return drawingFits(scene.blueprint) && (scene.code.empty() || packedCode(scene.code));
}

std::string sceneToLink(const Scene& scene, const Cue& cue) {
  Json fields = sceneToJson(scene);
  // One of the lists must stay whole, to give the number of panes.
  const bool oneGenerator = allAlike(scene, &Pairing::generator);
  fields["gen"] = listOf(scene, &Pairing::generator, oneGenerator);
  fields["solve"] =
      listOf(scene, &Pairing::solver, !oneGenerator && allAlike(scene, &Pairing::solver));
  if (scene.ends.rule == EndsRule::ByHand) fields.erase("ends");
  if (fields.contains("goals")) fields["goals"] = joined(fields["goals"], ':');
  if (fields.contains("layers")) fields["layers"] = layersText(fields["layers"]);
  const Json cued = cueToJson(cue);
  fields.update(cued);
  if (cued.size() > (cue.step ? 1 : 0)) fields["v"] = 2;

  // These are always written, as is the solver, and they decide the other fields' defaults.
  Json essentials;
  for (const char* name : {"v", "shape", "size", "seed", "gen"}) essentials[name] = fields[name];
  for (const char* name : {"wrap", "floors", "weave", "drawing", "problem", "sheet", "code"}) {
    if (fields.contains(name)) essentials[name] = fields[name];
  }
  const Json defaults = sceneToJson(sceneFromJson(essentials));
  if (!scene.code.empty()) {
    const std::size_t length = scene.code.back()->source.size();
    fields["code"] = packedCode(scene.code).value_or(kLeftOutOfLink + std::to_string(length));
  }
  if (!drawingFits(scene.blueprint)) {
    fields["drawing"] =
        kLeftOutOfLink +
        std::to_string(scene.blueprint.graph
                           ? scene.blueprint.graph->hash
                           : Random(scene.blueprint.drawing.text(), Stream::Carving).next());
  }
  essentials["solve"] = fields["solve"];
  // A problem implies these.
  if (scene.blueprint.problem != nullptr) {
    for (const char* name : {"shape", "gen"}) fields.erase(name);
  }

  Json written = Json::object();
  for (const auto& [name, value] : fields.items()) {
    if (essentials.contains(name) || value != defaults.value(name, Json())) written[name] = value;
  }
  return fieldsToLink(written);
}

std::string fieldsToLink(const Json& fields) {
  std::string link;
  for (const auto& [name, value] : fields.items()) {
    const std::string text =
        value.is_boolean() ? std::to_string(value.get<bool>() ? 1 : 0) : textOf(value);
    link += (link.empty() ? "#" : "&") + name + "=" + percentEncoded(text);
  }
  return link;
}

Json linkedSceneJson(const Scene& scene) {
  return {{"scene", sceneToJson(scene)},
          {"link", sceneToLink(scene)},
          {"fitsInLink", fitsInLink(scene)}};
}

}  // namespace clew
