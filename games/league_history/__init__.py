"""A league's past: its months, their winners, and one member against another."""
