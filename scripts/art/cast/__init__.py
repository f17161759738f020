"""The characters of the snowy modes, posed frame by frame from typed parts."""
