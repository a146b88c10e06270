#pragma once

#include <string>
#include <vector>

#include "space/geometry.hpp"

namespace clew {

/// How large a graph's nodes are drawn.
inline constexpr double kNodeRadius = 0.42;

/// Finds room for a block of text beside each node in turn.
class LabelPlacer {
 public:
  explicit LabelPlacer(const Space& space) : space_(&space) {}

  /// The middle of the block, on the side where it covers least of the graph and of other blocks.
  Point beside(Cell node, Point block);

 private:
  /// How far a block is from the nearest thing in its way. Below 0, it is the sum of all overlaps.
  double roomAround(Cell node, Box block) const;

  const Space* space_;
  std::vector<Box> placed_;
};

/// About how wide a line of text is, whatever the font.
double widthOfText(const std::string& text, double height);
/// An edge's cost. If that depends on the way, it is both of them.
std::string costText(const Graph& graph, const Graph::Edge& edge);
/// The two strokes of an arrowhead on an edge, as the line through their three points.
std::vector<Point> arrowheadOn(Point from, Point to);

inline constexpr const char* kStreetsCredit = "© OpenStreetMap contributors";

}  // namespace clew
