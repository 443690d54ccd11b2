// A disc of light that faces the camera.

uniform mat4 view;
uniform vec3 right;
uniform vec3 up;

in vec3 in_point;
in vec4 in_tint;
in vec3 in_anchor;

out vec4 tint;

void main() {
    tint = in_tint;
    gl_Position = view * vec4(in_anchor + right * in_point.x + up * in_point.y, 1.0);
}
