// Sun and shade are baked into the tint. Only light that depends on the view is added here.

uniform mat4 view;
uniform mat4 pose;
uniform vec3 daylight;
uniform vec3 backward;
uniform vec3 glint;

in vec3 in_point;
in vec4 in_tint;  // colour and gloss
in vec3 in_normal;

out vec4 tint;

const vec3 FILL = vec3(0.15, 0.17, 0.08);  // warm, so that far sides go violet, not grey
const float RIM = 0.14;
const float SHINE = 0.6;

void main() {
    vec3 normal = normalize(mat3(pose) * in_normal);
    float facing = max(dot(normal, backward), 0.0);
    float edge = (1.0 - facing) * (1.0 - facing) * max(normal.y + 0.3, 0.0);
    float shine = pow(max(dot(normal, glint), 0.0), 22.0) * in_tint.a;
    vec3 colour = in_tint.rgb * daylight * (1.0 + FILL * (facing - 0.5));
    tint = vec4(mix(colour, vec3(1.0, 0.99, 0.95), RIM * edge + SHINE * shine), 1.0);
    gl_Position = view * (pose * vec4(in_point, 1.0));
}
