#version 330
in vec2 in_vert;

uniform vec4 view;  // left, top, width and height, in texels

out vec2 texel;

void main() {
    gl_Position = vec4(in_vert, 0.0, 1.0);
    texel = view.xy + view.zw * (in_vert * vec2(0.5, -0.5) + 0.5);
}
