"""The exact search: the best tree there is, and the proof of it. docs/solver.md gives the method.

`anytime.search` is the way in. This file imports nothing, so that only a search pays for numba.
"""
