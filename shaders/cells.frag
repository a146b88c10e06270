// Draws a maze from its cells, one pixel at a time. texel.glsl says which files come first.

out vec4 oColour;

void main() {
  Spot spot = locate(vAt);
  uvec2 cell = fetch(spot.cell);
  vec4 pixel = structure(spot, cell);
  if (exists(cell)) {
    pixel = withDotOrArrow(pixel, spot, cell);
    vec4 noted = uHasNotes ? withNotes(pixel, spot, cell) : pixel;
    // Notes show through the path that is being tried, but not through the one that is found.
    pixel = uSolved || noted == pixel ? withPathLine(noted, toPathLine(spot, cell)) : noted;
  }
  oColour = pixel;
}
