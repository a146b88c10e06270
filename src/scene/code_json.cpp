#include "scene/code_json.hpp"

#include <algorithm>
#include <array>

#include "base/input_error.hpp"
#include "base/packing.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

constexpr std::array kLanguages{"js", "python", "trace"};
constexpr std::size_t kMostCodes = 12;
constexpr std::size_t kLongestCode = 100'000;
constexpr std::size_t kLongestCodeName = 320;
constexpr std::size_t kLongestUnpacked = 1'000'000;
constexpr std::size_t kLongestPacked = 32'000;

SharedCode sharedCodeOf(const std::string& name, Code::Language language,
                        const std::string& source) {
  thread_local std::vector<std::weak_ptr<const Code>> inUse;
  std::erase_if(inUse, [](const auto& code) { return code.expired(); });
  for (const auto& weak : inUse) {
    SharedCode code = weak.lock();
    if (code && code->name == name && code->language == language && code->source == source)
      return code;
  }
  SharedCode code = std::make_shared<const Code>(Code{name, language, source});
  inUse.push_back(code);
  return code;
}

SharedCode readCode(const Json& entry) {
  const Json* source = entry.is_object() ? field(entry, "source") : nullptr;
  if (source == nullptr || !source->is_string())
    throw InputError("code", R"(Each entry of code must be {"name", "language", "source"}.)");
  const auto language =
      static_cast<Code::Language>(readChoice(entry.value("language", Json("js")), "code",
                                             "language", {kLanguages.begin(), kLanguages.end()}));
  const std::string name = textOf(entry.value("name", Json("")));
  const auto& text = source->get_ref<const std::string&>();
  if (name.size() > kLongestCodeName || (language != Code::Trace && text.size() > kLongestCode))
    throw InputError("code", "The limit for code is 100,000 bytes, and for its name 320.");
  return sharedCodeOf(name.empty() ? "Your code" : name, language, text);
}

}  // namespace

void requireRoomForCode(const SharedCode& code, std::uint64_t cells, std::string_view blamed) {
  constexpr std::uint64_t kMostCells = std::uint64_t{500} * 500;
  if (code && code->language != Code::Trace && cells > kMostCells)
    throw InputError(blamed, "Your own code runs on mazes of up to 250,000 cells (500 x 500).");
}

CodeList codeIn(const Json& json) {
  const Json* list = field(json, "code");
  if (list == nullptr) return {};
  Json unpacked;
  if (list->is_string()) {
    const std::string text = textOf(*list);
    if (text.starts_with(kLeftOutOfLink))
      throw InputError("code",
                       "This link's code is too large to travel in it. Ask for the scene file, "
                       "which Share offers, and open that.");
    unpacked = parseJson(Unpacker(text, "code").rest(kLongestUnpacked, "is too long"));
    list = &unpacked;
  }
  if (!list->is_array() || list->size() > kMostCodes)
    throw InputError("code", "The field code must be a list of at most 12 entries.");
  CodeList codes;
  for (const Json& entry : *list) codes.push_back(readCode(entry));
  return codes;
}

Json codeToJson(const CodeList& list) {
  Json json = Json::array();
  for (const SharedCode& code : list) {
    Json& entry = json.emplace_back();
    entry["name"] = code->name;
    entry["language"] = kLanguages[code->language];
    entry["source"] = code->source;
  }
  return json;
}

std::optional<std::string> packedCode(const CodeList& list) {
  if (std::ranges::any_of(list, [](auto& code) { return code->source.size() > kLongestUnpacked; }))
    return std::nullopt;
  const std::string text = dumpJson(codeToJson(list));
  if (text.size() > kLongestUnpacked) return std::nullopt;
  std::string packed = packBytes(text, Repeats::Many);
  return packed.size() <= kLongestPacked ? std::optional(std::move(packed)) : std::nullopt;
}

}  // namespace clew
