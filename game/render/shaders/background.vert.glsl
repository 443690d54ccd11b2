in vec2 corner;
in vec4 pose;  // the slide sideways; 1 for upright, or -1 for upside down

out vec2 uv;

void main() {
    uv = corner * vec2(0.5, -0.5 * pose.y) + 0.5 + vec2(pose.x, 0.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
