"""The pieces round the keep: placing, selling and mending them, and the courtyards they close."""
