"""Real sites on loopback ports, for tests and benchmarks."""
