uniform vec2 canvas;

in vec2 corner;
in vec4 box;     // middle, half size
in vec4 region;  // on the atlas: left, top, right, bottom
in vec4 tint;    // colour, alpha
in vec4 form;    // turn; for a panel, its corner radius and the softness of its edge; shear

// `place` and `panel` are in widths of a panel's soft edge, which spares a division for each pixel.
out vec2 place, uv;
flat out vec4 v_tint;
flat out vec3 panel;  // half the size within its corners; how far it reaches past that, or 0

void main() {
    float radius = form.y, softness = form.z, per_edge = softness > 0.0 ? 0.5 / softness : 0.0;
    vec2 offset = corner * (box.zw + softness);
    place = offset * per_edge;
    uv = mix(region.xw, region.zy, corner * 0.5 + 0.5);
    v_tint = vec4(tint.rgb, 1.0) * tint.a;
    panel = vec3(box.zw - radius, radius + softness) * per_edge;
    vec2 sheared = offset + vec2(form.w * corner.y, 0.0);
    vec2 turned = mat2(cos(form.x), sin(form.x), -sin(form.x), cos(form.x)) * sheared;
    gl_Position = vec4((box.xy + turned) / canvas * 2.0 - 1.0, 0.0, 1.0);
}
