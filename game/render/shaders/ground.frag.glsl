// What lies flat under the friends: their soft shadows, or with RING the gathering ring. They are
// two programs because a software driver would work out the ring for each pixel of each shadow.

in vec2 disc;
flat in vec4 v_ink, v_motion;

out vec4 colour;

#ifdef RING
const float BAND = 0.9, BAND_WIDTH = 0.055, STUDS = 14.0;

vec4 shade(float radius) {
    float pixel = fwidth(radius);
    float off_band = abs(radius - BAND);
    vec4 pool = vec4(1.0, 0.97, 0.75, 1.0) * step(radius, BAND)
              * (0.2 + 0.3 * radius * radius * radius + 0.3 * v_motion.y);
    vec4 edge = vec4(v_ink.rgb * vec3(0.9, 0.62, 0.3), 1.0);
    float studs = cos(atan(disc.y, disc.x) * STUDS + v_motion.x);
    vec3 gold = mix(v_ink.rgb, vec3(1.0), 0.8 * smoothstep(0.3, 1.0, studs) + 0.2 * v_motion.y);
    vec4 painted = mix(pool, edge, coverage(BAND_WIDTH - off_band, pixel));
    return mix(painted, vec4(gold, 1.0), coverage(BAND_WIDTH * 0.68 - off_band, pixel));
}
#else
vec4 shade(float radius) {
    return vec4(v_ink.rgb, 1.0) * (1.0 - smoothstep(0.15, 1.0, radius));
}
#endif

void main() {
    colour = shade(length(disc)) * v_ink.a;
}
