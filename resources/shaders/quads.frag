#version 330
#define LIT 0

in vec2 texel;
flat in vec4 tint;
flat in vec3 effects;  // flash, glow, additive

uniform sampler2D page;
#if LIT
uniform sampler2D lamplight;
uniform vec2 view_size;
uniform vec3 ambient;
uniform vec3 edge;
#endif

out vec4 pixel;

void main() {
    vec4 art = texelFetch(page, ivec2(texel), 0) * tint;
    vec3 colour = art.rgb;
#if LIT
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec2 offset = gl_FragCoord.xy / view_size - 0.5;
    vec3 dusk = mix(mix(ambient, edge, min(1.0, 2.2 * dot(offset, offset))), vec3(1.0), effects.y);

    // Six steps, dithered where they meet.
    float checker = float((at.x + at.y) & 1);
    float warm = floor(texelFetch(lamplight, at, 0).r * 5.7 + 0.34 + 0.22 * checker) / 6.0;
    warm *= 1.0 - 0.7 * effects.y;

    // Orange added to blue would give grey, so bluish snow gets a warm ramp of its own.
    float brightness = dot(colour, vec3(0.3, 0.55, 0.15));
    vec3 lit_snow = min(vec3(1.0), brightness * vec3(1.2, 1.0, 0.62) + vec3(0.22, 0.16, 0.26) * min(1.0, brightness * 2.0));
    float snowy = clamp((colour.b - colour.r) * 6.0, 0.0, 1.0);
    vec3 lit = mix(colour * vec3(1.12, 1.02, 0.88) + vec3(0.05, 0.03, 0.0), lit_snow, snowy);

    // Red arrives first, so that the fringe of a pool is rose.
    float bend = warm * (1.0 - warm);
    colour = mix(colour * dusk, lit, warm + bend * vec3(0.42, -0.3, -0.4));
#endif
    colour = mix(colour, vec3(1.0), effects.x);
    pixel = vec4(colour * art.a, art.a * (1.0 - effects.z));
}
