"""The released home of `decode`."""

from sitekit.decoding import decode

__all__ = ["decode"]
