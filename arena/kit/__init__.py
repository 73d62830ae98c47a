"""A zip with which any laptop judges a Python program as a board would.

`packing` builds it from `folder/`, from `laptop/` and from the judge's own modules.
"""
