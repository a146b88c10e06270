#include "io/write/artwork_json.hpp"

namespace clew {

Json artworkJson(const Artwork& artwork) {
  Json json{{"box",
             {artwork.box.origin.x, artwork.box.origin.y, artwork.box.size.x, artwork.box.size.y}}};
  for (const Artwork::Layer& layer : artwork.layers) {
    json["layers"].push_back({{"id", layer.id},
                              {"colour", "#" + colourText(layer.colour)},
                              {"width", layer.width},
                              {"squareEnds", layer.squareEnds},
                              {"data", artwork.pathData(layer)}});
  }
  json["labels"] = Json::array();
  for (const auto& [centre, height, text] : artwork.labels)
    json["labels"].push_back(
        {{"x", centre.x}, {"y", centre.y}, {"height", height}, {"text", text}});
  return json;
}

}  // namespace clew
