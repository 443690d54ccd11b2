uniform sampler2D picture;

in vec2 uv;

out vec4 colour;

void main() {
    colour = textureLod(picture, vec2(uv.x, min(uv.y, 2.0 - uv.y)), 0.0);
}
