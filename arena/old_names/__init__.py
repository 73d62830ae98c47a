"""Keeps the released names of this package working. Our own code uses none of them."""
