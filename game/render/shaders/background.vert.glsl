in vec2 corner;
in vec4 pose;  // the slide sideways; 1 for upright, or -1 for upside down; the slide up

out vec2 uv;

void main() {
    uv = corner * vec2(0.5, -0.5 * pose.y) + 0.5 + pose.xz;
    gl_Position = vec4(corner, 0.0, 1.0);
}
