// The sky is a flat strip that wraps round. It slides more slowly than a real one would, so that a
// few clouds fill it, and the camera, which always looks down, never sees below it.

uniform float yaw;
uniform vec2 slide;
uniform vec2 scale;
uniform float dusk;

in vec3 in_point;
in vec4 in_tint;
in vec3 in_anchor;  // bearing in degrees, and height

out vec4 tint;

const float HALF_WINDOWS_PER_DEGREE = 1.0 / 30.0;
const float FARTHEST = 0.99999;

// At dusk a deep blue turns violet, a paler one pink, and white turns peach.
vec3 at_dusk(float paleness) {
    vec3 high = mix(vec3(0.44, 0.38, 0.82), vec3(1.0, 0.6, 0.68), smoothstep(0.15, 0.62, paleness));
    return mix(high, vec3(1.0, 0.85, 0.66), smoothstep(0.55, 1.0, paleness));
}

void main() {
    float bearing = mod(in_anchor.x + yaw + 180.0, 360.0) - 180.0;
    vec2 anchor = vec2(bearing * HALF_WINDOWS_PER_DEGREE, in_anchor.y);
    tint = vec4(mix(in_tint.rgb, at_dusk(in_tint.r), dusk), in_tint.a);
    gl_Position = vec4((anchor + in_point.xy + slide) * scale, FARTHEST, 1.0);
}
