"""The screens between runs."""
