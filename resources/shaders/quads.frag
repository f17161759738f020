#version 330
// Each step costs software OpenGL dearly, so a batch is drawn with only those that it needs.
#define EFFECTS 0
#define FLAT 0
#define LIGHT_BY_PIXEL 0
#define LAMPS 0

// Colours are premultiplied by their alpha, in the textures and in the tint.
#if EFFECTS
noperspective in vec2 uv;
noperspective in vec4 tint;
noperspective in float whitening;
#else
in vec2 uv;
#endif
#if LIGHT_BY_PIXEL
noperspective in vec2 place;
noperspective in vec3 effects;  // flash, glow, opacity
#endif

uniform sampler2D page;
#include light

out vec4 pixel;

#if LAMPS
vec3 in_lamplight(vec3 colour, float cover, float glow) {
    // Six steps, dithered where they meet.
    ivec2 at = ivec2(floor(place + lit.xy));
    float checker = float((at.x + at.y) & 1);
    float warmth = floor(lamplight_at(place) * 5.7 + 0.34 + 0.22 * checker) / 6.0;

    // Orange added to blue would give grey, so bluish snow gets a warm ramp of its own.
    float brightness = dot(colour, vec3(0.3, 0.55, 0.15));
    vec3 lit_snow = brightness * vec3(1.2, 1.0, 0.62);
    lit_snow = min(vec3(cover), lit_snow + vec3(0.22, 0.16, 0.26) * min(cover, brightness * 2.0));
    vec3 lit_other = colour * vec3(1.12, 1.02, 0.88) + vec3(0.05, 0.03, 0.0) * cover;
    vec3 warmed = mix(lit_other, lit_snow, clamp((colour.b - colour.r) * 6.0, 0.0, 1.0));
    return mix(colour * dusk_at(place, glow), warmed, warmed_share(warmth, glow));
}
#endif

void main() {
#if FLAT
    pixel = tint + vec4(whitening, whitening, whitening, 0.0);
#elif EFFECTS
    vec4 art = texture(page, uv);
    vec3 colour = art.rgb * tint.rgb;
#if LAMPS
    colour = in_lamplight(colour, art.a * effects.z, effects.y) * (1.0 - effects.x);
#elif LIGHT_BY_PIXEL
    colour *= dusk_at(place, effects.y) * (1.0 - effects.x);
#endif
    pixel = vec4(colour + art.a * whitening, art.a * tint.a);
#else
    pixel = texture(page, uv);
#endif
}
