// A sprite faces the eye, so that it is never foreshortened. Its depth is that of an upright
// board, so that it does not lean into what stands behind it.

in vec2 corner;
in vec4 anchor;  // place, roll
in vec4 extent;  // half width and height, whether it stands on the place, whether it lies flat
in vec4 region;  // on the atlas
in vec4 tint;
in vec4 socket;  // whether it is one, and whether it is lit

out vec2 disc, place;
flat out vec4 v_tint;
flat out float straight, lit;

const float FORWARD = 0.12;  // in orbs, so that the ground does not cut off its feet

void main() {
    vec2 offset = (corner + vec2(0.0, extent.z)) * extent.xy;
    offset = mat2(cos(anchor.w), sin(anchor.w), -sin(anchor.w), cos(anchor.w)) * offset;
    vec3 up = vec3(0.0, 1.0, 0.0), towards = normalize(eye - anchor.xyz);
    vec3 right = normalize(cross(camera_up, eye - up * eye.y));
    vec3 across = anchor.xyz + right * offset.x;
    vec4 seen = clip_of(across + camera_up * offset.y, 1.0);
    vec4 board = clip_of(across + up * max(offset.y, 0.0) * extent.z + towards * FORWARD, 1.0);
    seen.z = board.z / board.w * seen.w;
    gl_Position = extent.w > 0.5 ? clip_of(across + cross(up, right) * offset.y, 1.0) : seen;
    straight = socket.x == 1.0 ? extent.x / extent.y - 1.0 : 0.0;  // half a slot's length, in radii
    disc = corner * vec2(1.0 + straight, 1.0);
    place = mix(region.xw, region.zy, corner * 0.5 + 0.5);
    v_tint = tint;
    lit = socket.y;
}
