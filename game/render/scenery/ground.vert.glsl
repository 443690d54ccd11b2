uniform mat4 view;
uniform float span;
uniform vec3 daylight;

in vec3 in_point;
in vec4 in_tint;

out vec3 tint;
out vec2 place;

void main() {
    tint = in_tint.rgb * daylight;
    place = in_point.xz / span + 0.5;
    gl_Position = view * vec4(in_point, 1.0);
}
