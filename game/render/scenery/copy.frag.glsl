// Copies colour and depth between framebuffers of any formats.

uniform sampler2D colours;
uniform sampler2D depths;
uniform bool upside_down;

in vec2 place;

out vec4 colour;

void main() {
    vec2 source = upside_down ? vec2(place.x, 1.0 - place.y) : place;
    colour = texture(colours, source);
    gl_FragDepth = texture(depths, source).r;
}
