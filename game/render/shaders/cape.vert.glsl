in vec2 corner;
in vec4 neck;     // the head's centre, nearness
in vec4 cloth;    // colour, which side it flies on
in vec4 wind;     // phase, flare, size, pattern

out vec2 place;
flat out vec4 v_cloth, v_wind;

const vec2 REACH = vec2(1.6, 0.8);
const float BEHIND = 0.22;

void main() {
    // It always faces the eye, so that it is never seen edge-on.
    place = vec2(corner.x * 0.5 + 0.5, corner.y) * REACH;
    v_cloth = cloth;
    v_wind = wind;
    vec3 offset = vec3(place * vec2(cloth.w, 1.0) * wind.z, -BEHIND);
    gl_Position = clip_of(neck.xyz + facing_eye(neck.xyz) * offset, neck.w);
}
