"""The screens of Endless: setting a run up, and choosing the next wave."""
