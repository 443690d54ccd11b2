uniform sampler2D picture;

in vec3 tint;
in vec2 place;

out vec4 colour;

void main() {
    colour = vec4(texture(picture, place).rgb * tint, 1.0);
}
