// Prepended to each shader in this folder.

uniform mat4 to_clip;
uniform vec3 eye;
uniform vec3 camera_up;
uniform vec2 stretch;  // across and up, for a hero's squash

// Right, up and towards the eye, as seen at a point.
mat3 facing_eye(vec3 point) {
    vec3 towards = normalize(eye - point);
    vec3 right = normalize(cross(camera_up, towards));
    return mat3(right, cross(towards, right), towards);
}

// A `nearness` under 1 slides a point along its line of sight. It looks the same, but is in front
// of the scenery, so a held friend is never hidden behind a tree.
vec4 clip_of(vec3 point, float nearness) {
    return to_clip * vec4(mix(eye, point, nearness), 1.0);
}

float depth_of(vec4 clip) {
    return 0.5 + 0.5 * clip.z / clip.w;
}

// How much of a pixel a shape covers, from how far inside its edge the pixel is.
float coverage(float inside, float pixel) {
    return clamp(inside / pixel + 0.5, 0.0, 1.0);
}

