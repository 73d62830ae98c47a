"""Plain programs that share no code with the solver, to race it and to check its results."""
