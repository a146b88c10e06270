#include "io/read/usual_symbols.hpp"

#include "base/text.hpp"
#include "io/read/lines.hpp"

namespace clew::usual {

std::uint8_t costIn(std::string_view name) {
  const bool hasCost =
      name.size() >= 2 && name[name.size() - 2] == '~' && name.back() >= '2' && name.back() <= '9';
  return static_cast<std::uint8_t>(hasCost ? name.back() - '0' : 1);
}

std::string wordFor(const Symbol& symbol) {
  std::string word = lowerCased(symbol.name);
  if (costIn(word) > 1) return word.substr(0, word.size() - 2);
  if (word.size() < 3 || numberIn(word, 1000)) return word;
  // Of several words, as in an object's "path end", the one that says most counts.
  for (const char* between : {".", ":", "_"}) word = replacedAll(word, between, " ");
  const std::vector<std::string> parts = split(word, ' ');
  for (const Words words : {Words(kStarts), Words(kGoals), Words(kSolid), Words(kFloors)}) {
    for (const std::string& part : parts) {
      if (part.size() > 1 && isIn(words, part)) return part;
    }
  }
  return symbol.colour && parts.size() > 1 ? parts[parts[0] == "pale" || parts[0] == "dark" ? 1 : 0]
                                           : word;
}

}  // namespace clew::usual
