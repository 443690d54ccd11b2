// A swallow-tailed ribbon with a gold hem, cut out of its quad by a travelling wave.

uniform float faded;  // 0 is opaque

in vec2 place;
flat in vec4 v_cloth, v_wind;

out vec4 colour;

const float LENGTH = 1.55, HEM = 0.035;
const vec3 GOLD = vec3(1.0, 0.84, 0.3);

#ifdef PATTERNED
const vec3 RAINBOW[6] = vec3[](
    vec3(0.62, 0.42, 1.0), vec3(0.25, 0.62, 1.0), vec3(0.3, 0.84, 0.38),
    vec3(1.0, 0.9, 0.25), vec3(1.0, 0.6, 0.2), vec3(1.0, 0.3, 0.36)
);

// Four-pointed stars in staggered columns.
float stars(vec2 at, float pixel) {
    vec2 grid = at / 0.3;
    vec2 cell = abs(fract(grid + vec2(0.0, 0.5 * floor(grid.x))) - 0.5) * 0.3;
    return coverage((0.36 - sqrt(cell.x) - sqrt(cell.y)) * 0.3, pixel);
}

// Rows of leaves that overlap like shingles.
vec3 leaves(float along, float across) {
    float row = along * 5.0;
    float side = abs(fract(across + 0.5 * floor(row)) - 0.5) * 2.0;
    float shade = fract(row) + side * side;
    vec3 leaf = mix(vec3(0.1, 0.5, 0.2), vec3(0.62, 0.92, 0.3), fract(shade));
    return mix(leaf, vec3(0.85, 1.0, 0.6), 0.5 * step(side, 0.08));
}

vec3 dye(float along, float across, vec2 at, float pixel) {
    if (v_wind.w < 0.5) return mix(vec3(1.0, 0.76, 0.14), vec3(1.0), stars(at, pixel));
    if (v_wind.w < 1.5) return RAINBOW[int(clamp(across * 3.2 + 3.0, 0.0, 5.0))];
    if (v_wind.w < 2.5) return mix(vec3(0.2, 0.17, 0.58), vec3(1.0, 0.92, 0.45), stars(at, pixel));
    return leaves(along, across);
}
#else
vec3 dye(float along, float across, vec2 at, float pixel) {
    return v_cloth.rgb;
}
#endif

void main() {
    float along = place.x / LENGTH;
    float wave = along * 6.5 - v_wind.x;
    float middle = -0.14 + along * (0.12 + 0.22 * v_wind.y) + sin(wave) * along * 0.13;
    float half_width = mix(0.1, 0.37, along);
    float across = (place.y - middle) / half_width;
    float notch = 1.0 - 0.2 * (1.0 - abs(across));
    float inside = min((1.0 - abs(across)) * half_width, (notch - along) * LENGTH * 0.7);

    float pixel = length(dFdx(place)) * 1.2;
    float alpha = coverage(inside, pixel);
    if (alpha == 0.0) discard;
    float fold = 0.5 + 0.5 * cos(wave + across * 0.7);
    vec3 cloth = dye(along, across, vec2(place.x, place.y - middle), pixel);
    cloth = cloth * mix(vec3(0.7, 0.64, 0.78), vec3(1.05), fold) + 0.1 * fold * fold;
    cloth *= mix(0.72, 1.0, smoothstep(0.25, 0.55, along));
    colour = vec4(mix(GOLD, cloth, coverage(inside - HEM, pixel)), 1.0) * alpha * (1.0 - faded);
}
