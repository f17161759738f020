"""Drawing and steering the heroes and enemies of any mode that has an arena."""
