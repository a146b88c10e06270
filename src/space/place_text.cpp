#include "space/place_text.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {

std::string placeName(Place place) {
  return "(" + std::to_string(place.x) + ", " + std::to_string(place.y) + ")";
}

std::string sizeText(Shape shape, Size size) {
  if (infoOf(shape).has(Capability::Rings)) return std::to_string(size.height);
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

Place placeFromText(const std::string& text, const std::string& name, Shape shape, Size size) {
  std::string bare = replacedAll(withPlainSpaces(text), "[", "(");
  for (const char* bracket : {"(", ")", "]"}) bare = replacedAll(bare, bracket, " ");
  const std::vector<std::uint32_t> numbers = numbersIn(bare, ',');
  const bool isPair = numbers.size() == 2;
  const std::uint32_t row = isPair ? std::min(numbers[1], size.height - 1) : size.height - 1;
  const std::uint32_t columns =
      infoOf(shape).has(Capability::Rings) ? lengthOfRing(row) : size.width;
  if (isPair && numbers[0] < columns && numbers[1] < size.height) return {numbers[0], numbers[1]};
  throw InputError(name, "The " + name + " must be x,y with x from 0 to " +
                             std::to_string(columns - 1) + " and y from 0 to " +
                             std::to_string(size.height - 1) + ", not " + inQuotes(text) + ".");
}

std::string placeText(Place place) {
  return std::to_string(place.x) + "," + std::to_string(place.y);
}

}  // namespace clew
