"""The pages under /leagues/."""
