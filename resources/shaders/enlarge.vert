#version 330
#define SHARPENED 0

in vec2 in_vert;

uniform vec4 view;  // left, top, width and height, as parts of the picture

#if SHARPENED
noperspective
#endif
out vec2 uv;

void main() {
    gl_Position = vec4(in_vert, 0.0, 1.0);
    uv = view.xy + view.zw * (in_vert * vec2(0.5, -0.5) + 0.5);
}
