// One of PICTURE, SOCKET and SHADOW is defined.

uniform sampler2D atlas;

in vec2 disc, place;
flat in vec4 v_tint;
flat in float straight, lit;

out vec4 colour;

const vec3 HOLLOW = vec3(0.16, 0.14, 0.42);
const vec4 LIT_HOLLOW = vec4(1.0, 0.98, 0.86, 1.0) * 0.88;
const float BAND = 0.84, BAND_WIDTH = 0.085, DASHES = 8.0;

// Dashes round a dark hollow, which shows against the sky, the water and the grass alike.
vec4 dashed_ring(float radius, float pixel) {
    vec4 hollow = mix(vec4(HOLLOW, 1.0) * (0.3 + 0.22 * radius * radius), LIT_HOLLOW, lit);
    hollow *= coverage(0.98 - radius, pixel);
    float along = max(abs(fract(atan(disc.y, disc.x) * DASHES / 6.28319) - 0.5) - 0.24, 0.0);
    along *= step(straight, 0.1);  // a slot has no dashes, which could be taken for orbs
    float off_dash = length(vec2(along * 6.28319 * BAND / DASHES, radius - BAND));
    return mix(hollow, vec4(v_tint.rgb, 1.0), coverage(BAND_WIDTH - off_dash, pixel));
}

void main() {
#if defined(PICTURE)
    colour = texture(atlas, place) * vec4(v_tint.rgb, 1.0);
#elif defined(SOCKET)
    float radius = length(vec2(max(abs(disc.x) - straight, 0.0), disc.y));
    colour = dashed_ring(radius, length(dFdx(disc)));
#else
    colour = vec4(v_tint.rgb, 1.0) * (1.0 - smoothstep(0.15, 1.0, length(disc)));
#endif
    colour *= v_tint.a;
}
