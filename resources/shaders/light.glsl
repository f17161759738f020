// Places count in art pixels from the corner of `lit`.
uniform vec4 lit;  // left, top, and the middle's place
uniform vec2 to_unit;
uniform vec3 ambient;
uniform vec3 edge;
uniform sampler2D lamplight;

vec3 dusk_at(vec2 place, float glow) {
    vec2 offset = (place - lit.zw) * to_unit;
    return mix(mix(ambient, edge, min(1.0, 2.2 * dot(offset, offset))), vec3(1.0), glow);
}

float lamplight_at(vec2 place) {
    return textureLod(lamplight, (floor(place) + 0.5) / vec2(textureSize(lamplight, 0)), 0.0).r;
}

// Red arrives first, so that the fringe of a pool is rose.
vec3 warmed_share(float warmth, float glow) {
    warmth *= 1.0 - 0.7 * glow;
    return warmth + warmth * (1.0 - warmth) * vec3(0.42, -0.3, -0.4);
}
