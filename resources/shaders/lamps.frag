#version 330
noperspective in vec2 offset;
noperspective in float strength;

out vec4 pixel;

void main() {
    float inside = max(0.0, 1.0 - dot(offset, offset));
    pixel = vec4(strength * inside * inside);
}
