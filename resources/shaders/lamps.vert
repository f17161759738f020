#version 330
in vec4 pool;  // x, y and the two radii
in float power;

uniform vec2 origin;
uniform vec2 to_clip;

noperspective out vec2 offset;
noperspective out float strength;

void main() {
    offset = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    gl_Position = vec4((pool.xy + pool.zw * offset - origin) * to_clip - 1.0, 0.0, 1.0);
    strength = power;
}
