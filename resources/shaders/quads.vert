#version 330
#define EFFECTS 0
#define LIGHT_BY_QUAD 0
#define LIGHT_BY_PIXEL 0

// Four vertices in a row carry the same quad; each takes one of its corners.
// The locations are fixed because arcade shares a vertex array between programs by name alone.
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec3 style;  // flash, glow, additive

uniform vec4 view;  // left, top, width and height, in art pixels
uniform float flip_y;
uniform sampler2D page;
#include light

// Mesa draws a tenth faster with no perspective, but copies only with it.
#if EFFECTS
noperspective out vec2 uv;
noperspective out vec4 tint;
noperspective out float whitening;
#else
out vec2 uv;
#endif
#if LIGHT_BY_PIXEL
noperspective out vec2 place;
noperspective out vec3 effects;  // flash, glow, opacity
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 start = floor(box.xy + 0.5) - view.xy;
    vec2 size = max(floor(box.zw + 0.5), 0.001);
    // Cut to the view here, so that what is left of a rectangle is still a rectangle.
    vec2 position = clamp(start + size * corner, vec2(0.0), view.zw);
    vec2 clip = clamp(position / view.zw * 2.0 - 1.0, -1.0, 1.0);
    gl_Position = vec4(clip.x, clip.y * flip_y, 0.0, 1.0);

    vec2 texel = source.xy + source.zw * clamp((position - start) / size, 0.0, 1.0);
    uv = texel / vec2(textureSize(page, 0));
#if EFFECTS
    float opacity = clamp(colour.a, 0.0, 1.0);
    tint = vec4(colour.rgb / 255.0, 1.0 - style.z) * opacity;
    whitening = style.x * opacity;
#if LIGHT_BY_PIXEL
    place = position + view.xy - lit.xy;
    effects = vec3(style.xy, opacity);
#else
    tint.rgb *= 1.0 - style.x;
#endif
#endif
#if LIGHT_BY_QUAD
    // From head to foot only: if all four corners differed, Mesa would no longer see a rectangle.
    vec2 place = start + size * vec2(0.5, 0.3 + 0.55 * corner.y) + view.xy - lit.xy;
    vec3 warmed = warmed_share(lamplight_at(place) * 0.95, style.y);
    tint.rgb *= mix(dusk_at(place, style.y), vec3(1.22, 1.1, 0.84), warmed);
#endif
}
