"""The coach: where an entry loses against perfect play. `solver.coaching` has the mathematics.

A job's child process imports this package too, so this file imports nothing.
"""
