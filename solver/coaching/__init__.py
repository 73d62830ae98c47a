"""Where a tree loses against perfect play.

`search` finds the best from each of its positions, and `lessons` turns those into costs. This file
imports nothing, so that only a search pays for numba.
"""
