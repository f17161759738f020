#version 330
#define SHARPENED 0

#if SHARPENED
noperspective
#endif
in vec2 uv;

uniform sampler2D picture;
#if SHARPENED
uniform vec2 size;
uniform float scale;
#endif

out vec4 pixel;

void main() {
#if SHARPENED
    // Sharp bilinear: flat inside a texel, blended over the one window pixel at its border.
    vec2 texel = uv * size;
    vec2 seam = floor(texel + 0.5);
    pixel = texture(picture, (seam + clamp((texel - seam) * scale, -0.5, 0.5)) * (1.0 / size));
#else
    pixel = texture(picture, uv);
#endif
}
