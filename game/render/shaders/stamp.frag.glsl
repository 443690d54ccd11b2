// A picture from the atlas, or a rounded panel. A software driver works out both for each pixel.

uniform sampler2D atlas;

in vec2 place, uv;
flat in vec4 v_tint;
flat in vec3 panel;

out vec4 colour;

void main() {
#ifdef ONLY_PICTURES
    colour = texture(atlas, uv) * v_tint;
#else
    float inside = clamp(panel.z - length(max(abs(place) - panel.xy, 0.0)), 0.0, 1.0);
    vec4 shape = vec4(inside * inside * (3.0 - 2.0 * inside));
    colour = (panel.z == 0.0 ? texture(atlas, uv) : shape) * v_tint;
#endif
}
