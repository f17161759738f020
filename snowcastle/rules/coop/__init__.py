"""Save the Pookie Snowcastle: two heroes, one arena, and a castle to build and defend."""
