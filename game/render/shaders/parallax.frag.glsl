uniform sampler2D picture;
uniform vec3 tint;

in vec2 uv;

out vec4 colour;

void main() {
    colour = texture(picture, uv) * vec4(tint, 1.0);
}
