"""What a level stands outside the walls for the pair to work. Each is a table and a mechanism."""
