uniform vec2 window;

in vec2 corner;
in vec4 edges;  // in window pixels: left, bottom, right, top
in vec4 whole;  // the same, for the whole picture

out vec2 uv;

void main() {
    vec2 place = mix(edges.xy, edges.zw, corner * 0.5 + 0.5);
    uv = (place - whole.xw) / (whole.zy - whole.xw);
    gl_Position = vec4(place / window * 2.0 - 1.0, 0.0, 1.0);
}
