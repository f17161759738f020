#version 330
// Each step costs software OpenGL dearly, so a batch is drawn with only those that it needs.
#define EFFECTS 0
#define DUSK 0
#define LAMPS 0

// Colours are premultiplied by their alpha, in the textures and in the tint.
in vec2 uv;
#if EFFECTS
in vec4 tint;
in vec3 effects;  // flash, glow, opacity
#endif

uniform sampler2D page;
#if LAMPS
uniform sampler2D lamplight;
#endif
#if DUSK
uniform vec2 middle;
uniform vec2 to_unit;
uniform vec3 ambient;
uniform vec3 edge;
#endif

out vec4 pixel;

#if DUSK
vec3 in_dusk(vec3 colour, float glow) {
    vec2 offset = (gl_FragCoord.xy - middle) * to_unit;
    return colour * mix(mix(ambient, edge, min(1.0, 2.2 * dot(offset, offset))), vec3(1.0), glow);
}
#endif

#if LAMPS
vec3 in_lamplight(vec3 colour, float cover, float glow) {
    ivec2 at = ivec2(gl_FragCoord.xy);

    // Six steps, dithered where they meet.
    float checker = float((at.x + at.y) & 1);
    float warm = floor(texelFetch(lamplight, at, 0).r * 5.7 + 0.34 + 0.22 * checker) / 6.0;
    warm *= 1.0 - 0.7 * glow;

    // Orange added to blue would give grey, so bluish snow gets a warm ramp of its own.
    float brightness = dot(colour, vec3(0.3, 0.55, 0.15));
    vec3 lit_snow = brightness * vec3(1.2, 1.0, 0.62);
    lit_snow = min(vec3(cover), lit_snow + vec3(0.22, 0.16, 0.26) * min(cover, brightness * 2.0));
    vec3 lit_other = colour * vec3(1.12, 1.02, 0.88) + vec3(0.05, 0.03, 0.0) * cover;
    vec3 warmed = mix(lit_other, lit_snow, clamp((colour.b - colour.r) * 6.0, 0.0, 1.0));

    // Red arrives first, so that the fringe of a pool is rose.
    vec3 share = warm + warm * (1.0 - warm) * vec3(0.42, -0.3, -0.4);
    return mix(in_dusk(colour, glow), warmed, share);
}
#endif

void main() {
#if EFFECTS
    vec4 art = texture(page, uv);
    float cover = art.a * effects.z;
    vec3 colour = art.rgb * tint.rgb;
#if LAMPS
    colour = in_lamplight(colour, cover, effects.y);
#elif DUSK
    colour = in_dusk(colour, effects.y);
#endif
    pixel = vec4(mix(colour, vec3(cover), effects.x), art.a * tint.a);
#else
    pixel = texture(page, uv);
#endif
}
