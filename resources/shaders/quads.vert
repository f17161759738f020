#version 330
// Four vertices in a row carry the same quad; each takes one of its corners.
in vec4 box;
in vec4 source;
in vec4 colour;
in vec3 style;  // flash, glow, additive

uniform vec2 origin;
uniform vec2 to_clip;
uniform float flip_y;

out vec2 texel;
flat out vec4 tint;
flat out vec3 effects;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 position = floor(box.xy + 0.5) + floor(box.zw + 0.5) * corner - origin;
    gl_Position = vec4((position * to_clip - 1.0) * vec2(1.0, flip_y), 0.0, 1.0);
    texel = source.xy + source.zw * corner;
    tint = vec4(colour.rgb / 255.0, colour.a);
    effects = style;
}
