uniform sampler2D colours;
uniform float share;

in vec2 place;

out vec4 colour;

void main() {
    colour = vec4(texture(colours, place).rgb, share);
}
