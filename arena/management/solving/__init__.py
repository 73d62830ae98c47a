"""The parts of the `solve` command: what it is asked, what it says, and its first run."""
