#include "io/write/svg.hpp"

#include "base/text.hpp"

namespace clew {

void writeSvg(std::ostream& out, const Artwork& artwork, std::uint32_t width) {
  const auto [origin, size] = artwork.box;
  const auto attribute = [&](const char* name, const std::string& value) {
    out << ' ' << name << "=\"" << value << '"';
  };
  out << R"(<svg xmlns="http://www.w3.org/2000/svg")";
  attribute("viewBox", shortNumber(origin.x) + " " + shortNumber(origin.y) + " " +
                           shortNumber(size.x) + " " + shortNumber(size.y));
  attribute("width", std::to_string(width));
  attribute("height", shortNumber(width * size.y / size.x));
  out << ">\n  <rect id=\"paper\" fill=\"#" << colourText(artwork.paper) << '"';
  for (const auto& [name, value] :
       {std::pair{"x", origin.x}, {"y", origin.y}, {"width", size.x}, {"height", size.y}})
    attribute(name, shortNumber(value));
  out << "/>\n";
  for (const Artwork::Layer& layer : artwork.layers) {
    out << "  <path";
    attribute("id", layer.id);
    attribute(layer.width > 0 ? "stroke" : "fill", "#" + colourText(layer.colour));
    if (layer.width > 0) {
      attribute("fill", "none");
      attribute("stroke-width", shortNumber(layer.width));
      attribute("stroke-linecap", layer.squareEnds ? "square" : "round");
      attribute("stroke-linejoin", layer.squareEnds ? "miter" : "round");
    }
    attribute("d", artwork.pathData(layer));
    out << "/>\n";
  }
  for (const auto& [centre, height, text] : artwork.labels) {
    // Browsers will not set type as small as a fraction of a unit, so each is scaled down.
    out << R"(  <text y="3.6" font-size="10" font-family="sans-serif" text-anchor="middle")";
    attribute("fill", "#" + colourText(artwork.layers.front().colour));
    attribute("transform", "translate(" + shortNumber(centre.x) + " " + shortNumber(centre.y) +
                               ") scale(" + shortNumber(height / 10) + ")");
    out << '>'
        << replacedAll(replacedAll(replacedAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
        << "</text>\n";
  }
  out << "</svg>\n";
}

}  // namespace clew
