// Shows the picture that src/view/overview.cpp paints when cells are too small to draw.

uniform sampler2D uImage;

in vec2 vAt;
out vec4 oColour;

void main() { oColour = vec4(texture(uImage, vAt).rgb, 1); }
