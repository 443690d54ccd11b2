in vec2 corner;
in vec4 spot;    // centre, radius
in vec4 ink;     // colour, strength
in vec4 motion;  // the ring's turn, its glow

out vec2 disc;
flat out vec4 v_ink, v_motion;

void main() {
    disc = corner;
    v_ink = ink;
    v_motion = motion;
    gl_Position = clip_of(spot.xyz + vec3(corner.x, 0.0, -corner.y) * spot.w, 1.0);
}
