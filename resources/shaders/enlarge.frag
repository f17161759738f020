#version 330
#define WHOLE 0

in vec2 texel;

uniform sampler2D picture;
#if !WHOLE
uniform float scale;
#endif

out vec4 pixel;

void main() {
#if WHOLE
    pixel = texelFetch(picture, ivec2(texel), 0);
#else
    // Sharp bilinear: flat inside a texel, blended over the one window pixel at its border.
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) * scale, -0.5, 0.5);
    pixel = textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0);
#endif
}
