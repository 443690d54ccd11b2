// Each pixel traces its ray to the sphere. The quad faces the eye and an orb is small, so the
// rays are taken as parallel. The light is fixed to the view: an orb is glossy from every side.

uniform float faded;  // 0 is opaque

in vec2 disc;
flat in vec4 v_paint;
flat in vec3 bounce;
flat in vec4 clip_centre, clip_bulge;
flat in vec4 touches[6];

out vec4 colour;

const vec3 KEY_LIGHT = vec3(-0.42, 0.62, 0.66);
const vec3 SHADE_TINT = vec3(0.74, 0.70, 0.90);
const vec3 CONTACT_GLOW = vec3(1.0, 0.96, 0.55);

float glint(vec2 middle, vec2 along, vec2 radii, float pixel) {
    vec2 offset = disc - middle;
    vec2 local = vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x))) / radii;
    return coverage((1.0 - length(local)) * radii.y, pixel * 1.5);
}

void main() {
    float pixel = length(dFdx(disc));
    float alpha = coverage(1.0 - length(disc), pixel);
    if (alpha == 0.0) discard;
    vec3 normal = vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0)));
    gl_FragDepth = depth_of(clip_centre + clip_bulge * normal.z);

    float shade = 0.0, glow = 0.0;
    for (int i = 0; i < 6; i++) {
        float facing = dot(normal, touches[i].xyz);
        shade += touches[i].w * smoothstep(0.35, 1.0, facing);
        glow = max(glow, touches[i].w * smoothstep(0.865, 0.925, facing));
    }

    vec3 base = v_paint.rgb;
    float light = dot(normal, KEY_LIGHT) * 0.5 + 0.5;
    float lit = smoothstep(0.3, 0.92, light) * (1.0 - 0.42 * min(shade, 1.0));
    vec3 surface = mix(base * mix(base, vec3(1.0), 0.35) * SHADE_TINT, base, lit);
    surface = mix(surface, vec3(1.0), 0.24 * smoothstep(0.72, 1.0, light));

    float rim = 1.0 - normal.z;
    float underside = smoothstep(0.45, 1.0, dot(disc, vec2(0.35, -0.93)));
    surface = mix(surface, mix(base, bounce, 0.3) + 0.16, underside * 0.62);
    surface = mix(surface, mix(base, vec3(1.0), 0.6), rim * rim * rim * 0.75);

    float gloss = 0.92 * glint(vec2(-0.40, 0.58), vec2(0.79, 0.61), vec2(0.25, 0.135), pixel)
                + 0.50 * glint(vec2(0.60, 0.50), vec2(0.62, -0.78), vec2(0.13, 0.06), pixel);
    surface = mix(surface, vec3(1.0), max(gloss, 0.55 * v_paint.a));
    colour = vec4(mix(surface, CONTACT_GLOW, glow), 1.0) * alpha * (1.0 - faded);
}
