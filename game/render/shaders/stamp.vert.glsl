uniform vec2 canvas;

in vec2 corner;
in vec4 box;     // middle, half size
in vec4 region;  // on the atlas: left, top, right, bottom
in vec4 tint;    // colour, alpha
in vec4 form;    // turn; for a panel, its corner radius and the softness of its edge; shear

out vec2 place, uv;
flat out vec4 v_tint;
flat out vec4 panel;

void main() {
    place = corner * (box.zw + form.z);
    uv = mix(region.xw, region.zy, corner * 0.5 + 0.5);
    v_tint = vec4(tint.rgb, 1.0) * tint.a;
    panel = vec4(box.zw, form.yz);
    vec2 sheared = place + vec2(form.w * corner.y, 0.0);
    vec2 turned = mat2(cos(form.x), sin(form.x), -sin(form.x), cos(form.x)) * sheared;
    gl_Position = vec4((box.xy + turned) / canvas * 2.0 - 1.0, 0.0, 1.0);
}
