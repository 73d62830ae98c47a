"""What `import solver` offers, and the `solve` command shares. docs/solver.md describes it."""
