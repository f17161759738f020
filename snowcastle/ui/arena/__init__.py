"""Drawing and steering the heroes and creeps of any mode that has an arena."""
