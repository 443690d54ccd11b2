// A face, numeral or mark, projected onto an orb from the camera's side.

uniform sampler2D sheet;
uniform vec2 cells;
uniform float faded;  // 0 is opaque

in vec2 disc, art;
flat in vec4 v_source, v_tint, clip_centre, clip_bulge;

out vec4 colour;

const float LIFT = 0.08;  // above the surface, in radii
const float MIPMAP_BIAS = -0.4;  // a little sharper

void main() {
    float wraps = v_tint.a;
    float height = sqrt(max(1.0 - dot(disc, disc), 0.0));
    // The middle of a face moves farther than its edge, as when a head turns.
    vec2 turned = clamp(art - v_source.zw * height, -0.99, 0.99);
    colour = texture(sheet, (v_source.xy + turned * vec2(0.5, -0.5) + 0.5) / cells, MIPMAP_BIAS);
    colour.rgb *= v_tint.rgb;
    colour *= mix(1.0, coverage(1.01 - length(disc), length(dFdx(disc))), wraps);
    colour *= 1.0 - faded;
    gl_FragDepth = depth_of(clip_centre + clip_bulge * (mix(1.0, height, wraps) + LIFT));
}
