// The sky is a flat strip that wraps round. It slides more slowly than a real one would, so that a
// few clouds fill it, and the camera, which always looks down, never sees below it.

uniform float yaw;
uniform vec2 slide;
uniform vec2 scale;

in vec3 in_point;
in vec4 in_tint;
in vec3 in_anchor;  // bearing in degrees, and height

out vec4 tint;

const float HALF_WINDOWS_PER_DEGREE = 1.0 / 30.0;
const float FARTHEST = 0.99999;

void main() {
    float bearing = mod(in_anchor.x + yaw + 180.0, 360.0) - 180.0;
    vec2 anchor = vec2(bearing * HALF_WINDOWS_PER_DEGREE, in_anchor.y);
    tint = in_tint;
    gl_Position = vec4((anchor + in_point.xy + slide) * scale, FARTHEST, 1.0);
}
